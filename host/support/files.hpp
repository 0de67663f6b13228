// Whole files in and out. Each function throws an Error that names the path and the cause.
#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

namespace host {

std::string read_file(const std::string& path);
std::string read_stdin();
/// `name` is for messages.
std::string read_all(int descriptor, std::string_view name);

/// Replaces the file atomically, following a symbolic link and keeping its mode and owner.
/// A file that already has this content is left alone. A new file gets `new_mode`, less the umask.
/// Gives whether the file is new.
bool replace_file(const std::string& path, std::string_view content, mode_t new_mode = 0666);

/// Unbuffered, so that a full disk or a closed pipe is seen.
void write_stdout(std::string_view text);

}  // namespace host
