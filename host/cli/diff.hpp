#pragma once

#include <string>

namespace host::cli {

/// As `diff -u` prints it, and `patch` reads it. Empty when the two are the same.
std::string unified_diff(std::string_view before, std::string_view after, std::string_view path);

}  // namespace host::cli
