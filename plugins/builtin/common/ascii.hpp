// Classes of ASCII characters. Unlike <cctype>, these take no notice of the locale.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace builtin {

constexpr bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
constexpr bool is_ascii_letter(char32_t c) { return (c | 0x20U) >= 'a' && (c | 0x20U) <= 'z'; }

constexpr char ascii_lower(char c) { return is_ascii_letter(c) ? static_cast<char>(c | 0x20) : c; }
constexpr char ascii_upper(char c) { return is_ascii_letter(c) ? static_cast<char>(c & ~0x20) : c; }

inline bool is_digits(std::string_view text) {
    return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

inline bool is_ascii(std::string_view text) {
    uint64_t seen = 0;
    for (uint64_t word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
        std::memcpy(&word, text.data(), sizeof word);
        seen |= word;
    }
    for (const unsigned char c : text) seen |= c;
    return (seen & 0x8080808080808080U) == 0;
}

/// Answers with one look-up, where `find_first_of` searches its list for each character.
class CharacterSet {
public:
    consteval explicit CharacterSet(std::string_view members) {
        for (const unsigned char c : members) has_[c] = true;
    }
    consteval CharacterSet with_letters_and_digits() const {
        CharacterSet wider = *this;
        for (char32_t c = 0; c < 0x80; ++c) wider.has_[c] |= is_ascii_letter(c) || is_digit(c);
        return wider;
    }

    bool has(char c) const { return has_[static_cast<unsigned char>(c)]; }
    bool has_all(std::string_view text) const {
        return std::all_of(text.begin(), text.end(), [this](char c) { return has(c); });
    }
    bool has_any(std::string_view text) const {
        return std::any_of(text.begin(), text.end(), [this](char c) { return has(c); });
    }

private:
    std::array<bool, 256> has_{};
};

}  // namespace builtin
