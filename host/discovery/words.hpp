// Small operations on names and lists of them.
#pragma once

#include <algorithm>
#include <optional>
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

/// Python's str.strip(), so a no-break space goes too.
std::string_view strip_blanks(std::string_view text);
/// Without the pair of quotes around it, if it has one.
std::string_view unquoted(std::string_view text);
/// Ansible's words for yes and no, in any case. Nothing for other text.
std::optional<bool> truth_of_word(std::string_view text);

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

inline bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return includes(words, word);
}

}  // namespace host
