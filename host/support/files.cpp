#include "host/support/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <boost/filesystem/operations.hpp>

#include "host/support/descriptor.hpp"
#include "host/support/limits.hpp"
#include "host/support/nameless_file.hpp"
#include "host/support/signals.hpp"

namespace host {
namespace {

void write_all(int descriptor, std::string_view text, std::string_view name) {
    while (!text.empty()) {
        const ssize_t count = TEMP_FAILURE_RETRY(write(descriptor, text.data(), text.size()));
        if (count < 0) fail_with_errno("Cannot write", name);
        text.remove_prefix(static_cast<size_t>(count));
    }
}

boost::filesystem::path behind_links(boost::filesystem::path path) {
    boost::system::error_code not_a_link;
    for (auto target = read_symlink(path, not_a_link); !not_a_link;
         target = read_symlink(path, not_a_link)) {
        path = target.is_absolute() ? target : path.parent_path() / target;
    }
    return path;
}

/// False too when the file cannot be read.
bool starts_with(const std::string& path, std::string_view content) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    char block[size_t{64} << 10U];
    while (file && !content.empty()) {
        const ssize_t count = read(file.get(), block, sizeof block);
        if (count <= 0 || !content.starts_with({block, static_cast<size_t>(count)})) return false;
        content.remove_prefix(static_cast<size_t>(count));
    }
    return content.empty();
}

}  // namespace

std::string read_all(int descriptor, std::string_view name) {
    struct stat status {};
    if (fstat(descriptor, &status) != 0) fail_with_errno("Cannot read", name);
    const auto check = [&](size_t size) {
        if (size <= limits::text_size) return;
        fail("Cannot read {}: a file may have at most {} MiB", name, limits::text_size >> 20U);
    };
    check(static_cast<size_t>(status.st_size));
    std::string content(static_cast<size_t>(status.st_size) + 4096, '\0');
    for (size_t size = 0;;) {
        check(size);
        if (size == content.size())
            content.resize(size < limits::text_size / 2 ? 2 * size : limits::text_size + 1);
        const ssize_t count =
            TEMP_FAILURE_RETRY(read(descriptor, content.data() + size, content.size() - size));
        if (count < 0) fail_with_errno("Cannot read", name);
        if (count == 0) {
            content.resize(size);
            return content;
        }
        size += static_cast<size_t>(count);
    }
}

std::string read_file(const std::string& path) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file) fail_with_errno("Cannot read", path);
    return read_all(file.get(), path);
}

std::string read_stdin() { return read_all(STDIN_FILENO, "standard input"); }

bool replace_file(const std::string& path, std::string_view content, mode_t new_mode) {
    struct stat old {};
    const bool exists = stat(path.c_str(), &old) == 0;
    if (!exists && errno != ENOENT) fail_with_errno("Cannot write", path);
    if (exists && !S_ISREG(old.st_mode)) {  // a device or a pipe is written to, never replaced
        const Descriptor file(open(path.c_str(), O_WRONLY | O_CLOEXEC));
        if (!file) fail_with_errno("Cannot write", path);
        write_all(file.get(), content, path);
        return false;
    }
    if (exists && static_cast<size_t>(old.st_size) == content.size() && starts_with(path, content))
        return false;

    const boost::filesystem::path target = behind_links(path);
    if (!exists && NamelessFile(target.string(), content, new_mode).take_name()) return true;
    const boost::filesystem::path draft =
        target.parent_path() / boost::filesystem::unique_path(".plugin-host-%%%%%%%%%%%%");
    const Uninterrupted uninterrupted;
    Descriptor file(
        open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : new_mode));
    if (!file) fail_with_errno("Cannot write", path);
    try {
        write_all(file.get(), content, path);
        // Only root may give a file away; for anyone else the new file is their own.
        if (exists && ((fchown(file.get(), old.st_uid, old.st_gid) != 0 && errno != EPERM) ||
                       fchmod(file.get(), old.st_mode & ALLPERMS) != 0)) {
            fail_with_errno("Cannot keep the mode of", path);
        }
        if (close(file.release()) != 0 || rename(draft.c_str(), target.c_str()) != 0) {
            fail_with_errno("Cannot write", path);
        }
    } catch (const Error&) {
        unlink(draft.c_str());
        throw;
    }
    return !exists;
}

void write_stdout(std::string_view text) { write_all(STDOUT_FILENO, text, "standard output"); }

}  // namespace host
