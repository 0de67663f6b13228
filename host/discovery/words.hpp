// Small operations on names and lists of them.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace host {

/// Keeps empty parts.
inline std::vector<std::string_view> split_on(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

inline std::string_view strip_blanks(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

template <class Words>
std::string joined(const Words& words, std::string_view separator) {
    std::string text;
    std::string_view before;
    for (const auto& word : words) {
        text.append(before).append(word);
        before = separator;
    }
    return text;
}

template <class Items, class Item>
bool includes(const Items& items, const Item& item) {
    return std::find(items.begin(), items.end(), item) != items.end();
}

}  // namespace host
