#include "host/support/nameless_file.hpp"

#include <fcntl.h>

#include "host/support/error.hpp"
#include "host/support/files.hpp"

namespace host {

NamelessFile::NamelessFile(std::string path, std::string_view content, mode_t mode)
    : path_(std::move(path)) {
    const std::string folder = path_.substr(0, path_.rfind('/') + 1) + '.';
    Descriptor file(open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, mode));
    // pwrite leaves the position at the start, for content().
    if (file && pwrite(file.get(), content.data(), content.size(), 0) == std::ssize(content)) {
        file_ = std::move(file);
    }
}

bool NamelessFile::take_name() const {
    if (!file_) return false;
    if (linkat(file_.get(), "", AT_FDCWD, path_.c_str(), AT_EMPTY_PATH) == 0) return true;
    // Before Linux 6.10, only root may take that quicker way.
    const std::string self = fmt::format("/proc/self/fd/{}", file_.get());
    return linkat(AT_FDCWD, self.c_str(), AT_FDCWD, path_.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

std::string NamelessFile::content() const { return read_all(file_.get(), path_); }

}  // namespace host
