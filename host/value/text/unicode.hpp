// Characters in UTF-8 text. A stray byte is one character, U+DC80 to U+DCFF as in Python's
// "surrogateescape", and is written back as the byte that it was.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace host {

struct Character {
    char32_t code;
    unsigned size;  ///< in bytes
};

inline bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }
bool is_ascii(std::string_view text);

inline bool is_stray_byte(char32_t code) { return code >= 0xdc80 && code <= 0xdcff; }
inline char32_t stray_byte(char byte) { return 0xdc00 + static_cast<unsigned char>(byte); }

/// The bytes, as libunistring takes them.
inline const uint8_t* units(std::string_view text) {
    return reinterpret_cast<const uint8_t*>(text.data());
}

Character decode_multibyte(std::string_view text, size_t offset);

/// Offsets are in bytes, and must lie inside the text.
inline Character decode_character(std::string_view text, size_t offset) {
    if (is_ascii(text[offset])) return {static_cast<char32_t>(text[offset]), 1};
    return decode_multibyte(text, offset);
}
inline char32_t character_at(std::string_view text, size_t offset) {
    return decode_character(text, offset).code;
}
inline size_t character_end(std::string_view text, size_t offset) {
    return offset + decode_character(text, offset).size;
}
/// Where the character that ends at `end` starts.
size_t character_start(std::string_view text, size_t end);

/// for (const char32_t code : Characters(text))
class Characters {
public:
    explicit Characters(std::string_view text) : rest_(text) {}

    Characters begin() const { return *this; }
    static Characters end() { return Characters({}); }
    char32_t operator*() const { return character_at(rest_, 0); }
    void operator++() { rest_.remove_prefix(character_end(rest_, 0)); }
    bool operator!=(const Characters& other) const { return rest_.size() != other.rest_.size(); }

private:
    std::string_view rest_;
};

bool has_stray_byte(std::string_view text);

size_t count_characters(std::string_view text);
/// The offset of the character with this index, or the text's size when it has too few.
size_t character_offset(std::string_view text, size_t index);

/// Throws for a number outside Unicode's range.
char32_t checked_character(int64_t number);
/// Throws for a code beyond U+10FFFF, and for a surrogate that stands for no stray byte.
void append_character(std::string& out, char32_t code);
/// \xe9, \u20ac or \U0001f600.
void append_escaped_character(std::string& out, char32_t code);

bool is_wide_space(char32_t code);
inline bool is_space(char32_t code) {
    if (code >= 0x80) return is_wide_space(code);
    return (code >= '\t' && code <= '\r') || (code >= 0x1c && code <= ' ');
}
bool is_printable(char32_t code);

/// The text as Python's int() and float() see it: without white space around it, and with the
/// decimal digits of every script in ASCII.
std::string normalise_number(std::string_view text);

}  // namespace host
