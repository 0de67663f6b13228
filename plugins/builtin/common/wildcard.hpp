// Shell wildcards as Python reads them. Unlike the C library's, they match characters in any
// locale, and give no meaning to a backslash, "[^" or "[:".
#pragma once

#include <dirent.h>

#include <memory>

#include "plugins/builtin/common/posix_path.hpp"

namespace builtin {

namespace wildcard {

/// Removes the first character of `text`. UTF-8 keeps the order of code points.
inline std::string_view take_character(std::string_view& text) {
    size_t size = 1;
    while (size < text.size() && (text[size] & 0xc0) == 0x80) ++size;
    const std::string_view character = text.substr(0, size);
    text.remove_prefix(size);
    return character;
}

inline bool is_in_set(std::string_view character, std::string_view set) {
    while (!set.empty()) {
        const std::string_view first = take_character(set);
        std::string_view last = first;
        if (set.size() > 1 && set.front() == '-') {
            set.remove_prefix(1);
            last = take_character(set);
        }
        if (first <= character && character <= last) return true;
    }
    return false;
}

/// Removes the pattern's first element, which is not a star, and says whether it fits.
inline bool take_element(std::string_view& pattern, std::string_view character) {
    const bool negated = pattern.starts_with("[!");
    const size_t start = negated ? 2 : 1;
    const size_t end = pattern.front() == '[' ? pattern.find(']', start + 1) : pattern.npos;
    if (end == pattern.npos) {
        const std::string_view wanted = take_character(pattern);
        return wanted == "?" || wanted == character;
    }
    const std::string_view set = pattern.substr(start, end - start);
    pattern.remove_prefix(end + 1);
    return is_in_set(character, set) != negated;
}

}  // namespace wildcard

inline bool has_wildcard(std::string_view text) { return text.find_first_of("*?[") != text.npos; }

inline bool matches_wildcard(std::string_view text, std::string_view pattern) {
    std::optional<std::string_view> after_star;
    std::string_view unclaimed;  // what the last star has not yet taken
    while (!text.empty()) {
        if (pattern.starts_with('*')) {
            pattern.remove_prefix(1);
            after_star = pattern;
            unclaimed = text;
        } else if (pattern.empty() ||
                   !wildcard::take_element(pattern, wildcard::take_character(text))) {
            if (!after_star) return false;
            wildcard::take_character(unclaimed);
            text = unclaimed;
            pattern = *after_star;
        }
    }
    return pattern.find_first_not_of('*') == pattern.npos;
}

/// Adds the entries of `folder` that fit `pattern`, in the order in which the folder lists them.
inline void glob_in(const std::string& folder, std::string_view pattern,
                    std::vector<std::string>& found) {
    if (!has_wildcard(pattern)) return found.push_back(path::join(folder, pattern));
    if (has_zero_byte(folder)) return;
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(
        opendir(folder.empty() ? "." : folder.c_str()), closedir);
    while (const dirent* entry = listing ? readdir(listing.get()) : nullptr) {
        const std::string_view name = entry->d_name;
        const bool hidden = name.starts_with('.') && !pattern.starts_with('.');
        if (hidden || name == "." || name == ".." || !matches_wildcard(name, pattern)) continue;
        found.push_back(path::join(folder, name));
    }
}

/// The regular files that `pattern` names, from inside `folder`, whose own name is no pattern.
inline std::vector<std::string> glob_files(const std::string& folder, std::string_view pattern) {
    std::vector<std::string_view> names;
    for (; has_wildcard(pattern); pattern = path::dirname(pattern)) {
        names.push_back(path::basename(pattern));
    }
    std::vector<std::string> found{path::join(folder, pattern)};
    for (; !names.empty(); names.pop_back()) {
        for (const std::string& parent : std::exchange(found, {})) {
            glob_in(parent, names.back(), found);
        }
    }
    std::erase_if(found, [](const std::string& name) {
        return !path::has_type(path::status(name), S_IFREG);
    });
    return found;
}

}  // namespace builtin
