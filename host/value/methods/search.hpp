// Finds a part of a string, in time linear in the string's size.
#pragma once

#include <cstring>
#include <string_view>

namespace host::methods {

inline constexpr size_t not_found = std::string_view::npos;

/// `from` is at most the text's size.
inline size_t find_part(std::string_view text, std::string_view part, size_t from = 0) {
    if (part.size() == 1 && text.size() - from <= 16) {  // quicker than a call
        while (from < text.size() && text[from] != part[0]) ++from;
        return from < text.size() ? from : not_found;
    }
    const void* found = memmem(text.data() + from, text.size() - from, part.data(), part.size());
    return found == nullptr ? not_found
                            : static_cast<size_t>(static_cast<const char*>(found) - text.data());
}

/// The last occurrence.
size_t find_last_part(std::string_view text, std::string_view part);

}  // namespace host::methods
