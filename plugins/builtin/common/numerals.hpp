// Numbers written as text, read as Python reads them.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <optional>
#include <plugin_host/services.hpp>

namespace builtin {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

inline bool is_digits(std::string_view text) {
    return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

inline bool is_ascii(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](unsigned char c) { return c < 0x80; });
}

/// The text with the digits of every script turned into 0 to 9.
inline std::string with_ascii_digits(const plugin_host::Value& text) {
    if (is_ascii(text.text())) return std::string(text.text());
    std::string result;
    for (const plugin_host::Value& character : text.items()) {
        const bool digit = plugin_host::call_method(character, "isdecimal").truth();
        result +=
            (digit ? plugin_host::Value::integer_from(character.text()) : character).to_string();
    }
    return result;
}

/// False when an underscore is anywhere but between two digits.
inline bool drop_digit_separators(std::string& text) {
    for (size_t at = text.find('_'); at != std::string::npos; at = text.find('_', at + 1)) {
        if (at == 0 || !is_digit(text[at - 1]) || !is_digit(text[at + 1])) return false;
    }
    std::erase(text, '_');
    return true;
}

/// float(text). Empty where Python raises ValueError.
inline std::optional<double> parse_real(const plugin_host::Value& text) {
    std::string digits = with_ascii_digits(plugin_host::call_method(text, "strip"));
    if (!drop_digit_separators(digits) || digits.starts_with("+-") || digits.ends_with(')')) {
        return std::nullopt;
    }
    const char* end = digits.data() + digits.size();
    double number = 0;
    const auto read =
        std::from_chars(digits.data() + (digits.starts_with('+') ? 1 : 0), end, number);
    if (read.ptr != end || read.ec == std::errc::invalid_argument) return std::nullopt;
    // Beyond a double's range, from_chars does not tell infinity from zero.
    return read.ec == std::errc() ? number : std::strtod(digits.c_str(), nullptr);
}

}  // namespace builtin
