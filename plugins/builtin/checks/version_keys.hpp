// Each scheme turns a version into a key: bytes that sort as the versions do.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace builtin {

/// Empty when the text is no version of that scheme.
using VersionKey = std::optional<std::string>;

VersionKey strict_key(std::string_view version);
VersionKey semantic_key(std::string_view version);
/// Takes lower case, without space around it.
VersionKey pep440_key(std::string_view version);

/// Leaves "" for zero.
inline std::string_view without_leading_zeros(std::string_view digits) {
    while (digits.starts_with('0')) digits.remove_prefix(1);
    return digits;
}

}  // namespace builtin
