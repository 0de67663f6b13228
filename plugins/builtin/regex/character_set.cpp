#include "plugins/builtin/regex/character_set.hpp"

#include <uniname.h>

#include <charconv>

namespace builtin {
namespace {

constexpr char32_t last_code = 0x10ffff;
constexpr const char* unclosed_set = "missing ] after a set of characters";

/// The first and last character of each range in \d, \s or \w. Empty where PCRE2 agrees with
/// Python.
std::u32string_view ranges_of(char letter, bool ascii) {
    if (letter == 'd') return ascii ? U"09" : U"";
    if (letter == 'w') return ascii ? U"09AZ__az" : U"";
    return ascii ? U"\t\r  "
                 : U"\t\r\x1c \x85\x85\xa0\xa0\u1680\u1680\u2000\u200a\u2028\u2029\u202f\u202f"
                   U"\u205f\u205f\u3000\u3000";
}

void write_range(std::string& out, char32_t first, char32_t last) {
    write_literal(out, first);
    out += '-';
    write_literal(out, last);
}

/// After a backslash: the letter of \d, \s, \w or one of their opposites.
std::optional<char> take_category(Cursor& in) {
    for (const char* letter : {"d", "D", "s", "S", "w", "W"}) {
        if (in.take(letter)) return *letter;
    }
    return std::nullopt;
}

/// As the inside of a set.
void write_category(std::string& out, char letter, bool ascii) {
    const bool is_opposite = letter < 'a';
    const std::u32string_view ranges = ranges_of(static_cast<char>(letter | 0x20), ascii);
    if (ranges.empty()) {
        out += {'\\', letter};
        return;
    }
    // Under (?i), a range with the long s or the Kelvin sign in it would take in `s` and `k`.
    if (letter == 'W') {
        out += R"(\x00-\x2f\x3a-\x40\x5b-\x5e\x60\x7b-\x{17e}\x{180}-\x{2129}\x{212b}-\x{10ffff})";
        return;
    }
    char32_t gap_start = 0;
    for (size_t i = 0; i < ranges.size(); i += 2) {
        write_range(out, is_opposite ? gap_start : ranges[i],
                    is_opposite ? ranges[i] - 1 : ranges[i + 1]);
        gap_start = ranges[i + 1] + 1;
    }
    if (is_opposite) write_range(out, gap_start, last_code);
}

char32_t take_hexadecimal(Cursor& in, size_t count) {
    const std::string_view digits = in.rest().substr(0, count);
    uint32_t code = 0;
    if (std::from_chars(digits.begin(), digits.end(), code, 16).ptr != digits.begin() + count) {
        in.refuse("an escape needs " + std::to_string(count) + " hexadecimal digits");
    }
    if (code > last_code) in.refuse("there is no character with that code");
    in.take(digits);
    return code;
}

char32_t take_named(Cursor& in) {
    if (!in.take("{")) in.refuse("\\N needs a {name}");
    const std::string name(in.take_until('}', "a character's name"));
    const ucs4_t code = unicode_name_character(name.c_str());
    if (code == UNINAME_INVALID || name.find('\0') != name.npos) {
        in.refuse("no character is named '" + name + "'");
    }
    return code;
}

/// After a backslash: the one character that the escape stands for.
char32_t take_escaped(Cursor& in, bool in_set) {
    if (const auto code = in.take_octal(in_set)) return *code;
    const char32_t letter = in.take_character("a backslash at the end");
    if (const auto code = control_escape(letter)) return *code;
    if (letter == 'x') return take_hexadecimal(in, 2);
    if (letter == 'u') return take_hexadecimal(in, 4);
    if (letter == 'U') return take_hexadecimal(in, 8);
    if (letter == 'N') return take_named(in);
    if (is_ascii_letter(letter) || is_digit(letter)) {
        in.refuse(std::string("unknown escape \\") + static_cast<char>(letter));
    }
    return letter;
}

/// Gives a single character, or else writes a category.
std::optional<char32_t> take_member(Cursor& in, std::string& out, bool ascii) {
    if (!in.take("\\")) return in.take_character(unclosed_set);
    const std::optional<char> category = take_category(in);
    if (!category) return take_escaped(in, true);
    write_category(out, *category, ascii);
    return std::nullopt;
}

}  // namespace

void write_literal(std::string& out, char32_t code) {
    if (is_ascii_letter(code)) return out.push_back(static_cast<char>(code));
    char digits[8];
    const auto written = std::to_chars(digits, std::end(digits), uint32_t{code}, 16);
    out.append("\\x{").append(digits, written.ptr) += '}';
}

void translate_character_escape(Cursor& in, std::string& out, bool ascii) {
    const std::optional<char> category = take_category(in);
    if (!category) return write_literal(out, take_escaped(in, false));
    out += '[';
    write_category(out, *category, ascii);
    out += ']';
}

void translate_set(Cursor& in, std::string& out, bool ascii) {
    out += in.take("^") ? "[^" : "[";
    do {
        const std::optional<char32_t> first = take_member(in, out, ascii);
        if (in.rest().starts_with("-]") || !in.take("-")) {
            if (first) write_literal(out, *first);
            continue;
        }
        const std::optional<char32_t> last = take_member(in, out, ascii);
        if (!first || !last || *last < *first) in.refuse("a bad range of characters");
        write_range(out, *first, *last);
    } while (!in.take("]"));
    out += ']';
}

}  // namespace builtin
