// NAME=VALUE pairs, as -e and a module's one-line arguments spell them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace host {

struct SplitWords {
    std::vector<std::pair<std::string, std::string>> pairs;
    std::string others;  ///< the words that are no pair, with the spaces between them
};

/// A value may be quoted, and may hold template tags. No error quotes the text, which may hold a
/// password.
SplitWords split_pairs(std::string_view text);

}  // namespace host
