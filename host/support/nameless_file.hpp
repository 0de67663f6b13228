#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

#include "host/support/descriptor.hpp"

namespace host {

/// A new file that is written first and named afterwards. It appears whole or not at all, however
/// the program ends.
class NamelessFile {
public:
    /// False, with no error, when the file system has no such files or the write fails.
    NamelessFile(std::string path, std::string_view content, mode_t mode);
    explicit operator bool() const { return static_cast<bool>(file_); }

    /// False when that cannot be done, as when the name is taken.
    bool take_name() const;
    const std::string& path() const { return path_; }
    std::string content() const;

private:
    std::string path_;
    Descriptor file_;
};

}  // namespace host
