#include "host/template/parse/literals.hpp"

#include <uniname.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "host/support/error.hpp"
#include "host/value/arithmetic.hpp"
#include "host/value/text/unicode.hpp"

namespace host::parsing {
namespace {

constexpr std::string_view decimal = "0123456789";
constexpr std::string_view hexadecimal = "0123456789abcdefABCDEF";

bool is_at(std::string_view text, size_t at, std::string_view any_of) {
    return at < text.size() && any_of.find(text[at]) != std::string_view::npos;
}

/// Past digits, each of which may follow an underscore.
size_t skip_digits(std::string_view text, size_t at, std::string_view digits) {
    while (is_at(text, at, digits) || (is_at(text, at, "_") && is_at(text, at + 1, digits))) ++at;
    return at;
}

/// Gives 0 when the text does not start with a real number.
size_t real_size(std::string_view text) {
    const size_t whole = skip_digits(text, 0, decimal);
    size_t end = whole;
    if (is_at(text, end, ".") && is_at(text, end + 1, decimal)) {
        end = skip_digits(text, end + 1, decimal);
    }
    const size_t exponent = end + (is_at(text, end + 1, "+-") ? 2 : 1);
    if (is_at(text, end, "eE") && is_at(text, exponent, decimal)) {
        end = skip_digits(text, exponent, decimal);
    }
    return end == whole ? 0 : end;
}

size_t integer_size(std::string_view text) {
    if (text[0] != '0') return skip_digits(text, 0, decimal);
    const std::string_view digits = is_at(text, 1, "xX")   ? hexadecimal
                                    : is_at(text, 1, "oO") ? "01234567"
                                    : is_at(text, 1, "bB") ? "01"
                                                           : "";
    const size_t end = skip_digits(text, 2, digits);
    return end > 2 ? end : skip_digits(text, 0, "0");
}

/// `escape` starts after the backslash, with x, u or U.
size_t append_hexadecimal(std::string& out, std::string_view escape) {
    const size_t count = escape[0] == 'x' ? 2 : escape[0] == 'u' ? 4 : 8;
    const std::string_view digits = escape.substr(1, count);
    uint32_t code = 0;
    const char* end = std::from_chars(digits.begin(), digits.end(), code, 16).ptr;
    if (end != digits.begin() + count) fail("\\{} needs {} hexadecimal digits", escape[0], count);
    if (code > 0x10ffff) fail("\\U{} is not a Unicode character", digits);
    append_character(out, code);
    return count + 1;
}

size_t append_named(std::string& out, std::string_view escape) {
    const size_t close = escape.find('}');
    if (!escape.starts_with("N{") || close == std::string_view::npos) fail("\\N needs a {{name}}");
    const std::string name(escape.substr(2, close - 2));
    const ucs4_t code = unicode_name_character(name.c_str());
    if (code == UNINAME_INVALID) fail("no Unicode character is named '{}'", name);
    append_character(out, code);
    return close + 1;
}

/// Gives how much of `escape` it used.
size_t append_escape(std::string& out, std::string_view escape) {
    constexpr std::string_view letters = "\\'\"abfnrtv";
    constexpr std::string_view meanings = "\\'\"\a\b\f\n\r\t\v";
    const char letter = escape[0];
    if (letter == '\n') return 1;
    if (letter == 'N') return append_named(out, escape);
    if (is_at(escape, 0, "xuU")) return append_hexadecimal(out, escape);
    if (const size_t index = letters.find(letter); index != std::string_view::npos) {
        out += meanings[index];
        return 1;
    }
    uint32_t code = 0;
    const std::string_view octal = escape.substr(0, 3);
    const size_t used = std::from_chars(octal.begin(), octal.end(), code, 8).ptr - octal.begin();
    append_character(out, used > 0 ? code : '\\');
    return used;
}

std::string unescape(std::string_view text, bool is_lenient) {
    std::string result;
    for (size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\\' || at + 1 == text.size()) {
            result += text[at];
            continue;
        }
        try {
            at += append_escape(result, text.substr(at + 1));
        } catch (const Error&) {
            if (!is_lenient) throw;
            result += '\\';
        }
    }
    return result;
}

}  // namespace

Literal read_number(std::string_view text, bool after_dot) {
    if (const size_t size = after_dot ? 0 : real_size(text); size > 0) {
        std::string digits(text.substr(0, size));
        std::erase(digits, '_');
        return {size, Value::of_real(std::strtod(digits.c_str(), nullptr))};
    }
    const size_t size = integer_size(text);
    return {size, parse_integer(text.substr(0, size), 0)};
}

Literal read_string(std::string_view text, std::string_view newline, bool literal_backslashes) {
    size_t close = 1;
    while (close < text.size() && text[close] != text[0]) close += text[close] == '\\' ? 2 : 1;
    if (close >= text.size()) fail("this string is never closed");
    const std::string content = with_newlines(text.substr(1, close - 1), newline);
    return {close + 1, Value::of_text(literal_backslashes ? content : unescape(content, false))};
}

std::string unescape_leniently(std::string_view text) { return unescape(text, true); }

std::string with_newlines(std::string_view text, std::string_view newline) {
    if (newline == "\n") return std::string(text);
    std::string result;
    for (const char& c : text) result += c == '\n' ? newline : std::string_view(&c, 1);
    return result;
}

}  // namespace host::parsing
