#include "host/value/text/unicode.hpp"

#include <unictype.h>
#include <unistr.h>

#include <cstdint>
#include <cstring>

#include "host/support/error.hpp"

namespace host {
namespace {

size_t ascii_prefix(std::string_view text) {
    size_t size = 0;
    for (uint64_t word = 0; size + sizeof word <= text.size(); size += sizeof word) {
        std::memcpy(&word, text.data() + size, sizeof word);
        if ((word & 0x8080808080808080U) != 0) break;
    }
    while (size < text.size() && is_ascii(text[size])) ++size;
    return size;
}

}  // namespace

bool is_ascii(std::string_view text) { return ascii_prefix(text) == text.size(); }

bool has_stray_byte(std::string_view text) {
    return !is_ascii(text) && u8_check(units(text), text.size()) != nullptr;
}

Character decode_multibyte(std::string_view text, size_t offset) {
    ucs4_t code = 0;
    const int size = u8_mbtoucr(&code, units(text) + offset, text.size() - offset);
    if (size < 0) return {stray_byte(text[offset]), 1};
    return {code, static_cast<unsigned>(size)};
}

size_t character_start(std::string_view text, size_t end) {
    if (is_ascii(text[end - 1])) return end - 1;
    ucs4_t code = 0;
    const uint8_t* start = u8_prev(&code, units(text) + end, units(text));
    return start == nullptr ? end - 1 : static_cast<size_t>(start - units(text));
}

size_t count_characters(std::string_view text) {
    size_t count = ascii_prefix(text);
    for (size_t offset = count; offset < text.size(); offset = character_end(text, offset)) ++count;
    return count;
}

size_t character_offset(std::string_view text, size_t index) {
    size_t offset = ascii_prefix(text.substr(0, index));
    for (size_t count = offset; count < index && offset < text.size(); ++count) {
        offset = character_end(text, offset);
    }
    return offset;
}

char32_t checked_character(int64_t number) {
    if (number < 0 || number > 0x10ffff) fail("a character's code must be in range(0x110000)");
    return static_cast<char32_t>(number);
}

void append_character(std::string& out, char32_t code) {
    if (code < 0x80 || is_stray_byte(code)) return out.push_back(static_cast<char>(code));
    uint8_t encoded[4];
    const int size = u8_uctomb(encoded, code, sizeof encoded);
    if (size < 0) fail("U+{:04X} is not a character", static_cast<uint32_t>(code));
    out.append(reinterpret_cast<const char*>(encoded), static_cast<size_t>(size));
}

void append_escaped_character(std::string& out, char32_t code) {
    const auto number = static_cast<uint32_t>(code);
    out += number < 0x100     ? fmt::format("\\x{:02x}", number)
           : number < 0x10000 ? fmt::format("\\u{:04x}", number)
                              : fmt::format("\\U{:08x}", number);
}

bool is_wide_space(char32_t code) { return uc_is_property_white_space(code); }

bool is_printable(char32_t code) {
    if (code < 0x80) return code >= ' ' && code != 0x7f;
    return !uc_is_general_category_withtable(code, UC_CATEGORY_MASK_C | UC_CATEGORY_MASK_Z);
}

std::string normalise_number(std::string_view text) {
    std::string plain;
    for (const char32_t code : Characters(text)) {
        if (code < 0x80) {
            plain += static_cast<char>(code);
        } else if (const int digit = uc_decimal_value(code); digit >= 0) {
            plain += static_cast<char>('0' + digit);
        } else {
            plain += is_space(code) ? ' ' : '?';
        }
    }
    constexpr std::string_view spaces = " \t\n\v\f\r";
    plain.erase(plain.find_last_not_of(spaces) + 1);
    plain.erase(0, plain.find_first_not_of(spaces));
    return plain;
}

}  // namespace host
