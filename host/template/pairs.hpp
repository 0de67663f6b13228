// NAME=VALUE pairs, as -e and a module's one-line arguments spell them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace host {

/// A value may be quoted, and may hold template tags. No error quotes the text.
std::vector<std::pair<std::string, std::string>> split_pairs(std::string_view text);

}  // namespace host
