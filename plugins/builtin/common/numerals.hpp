// Numbers written as text, read as Python reads them.
#pragma once

#include <charconv>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <plugin_host/convert.hpp>
#include <plugin_host/services.hpp>

#include "plugins/builtin/common/ascii.hpp"

namespace builtin {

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

/// float(value). Empty for what is neither a number nor the text of one.
inline std::optional<double> real_from(const plugin_host::Value& value) {
    if (value.is_number()) return plugin_host::as<double>(value, "a number");
    return value.is_text() ? parse_real(value) : std::nullopt;
}

/// int(number).
inline plugin_host::Value truncated(double number) {
    using plugin_host::Value;
    if (std::abs(number) < 0x1p63) return static_cast<int64_t>(number);
    return Value::integer_from(Value("%d").operate(PH_MODULO, number).to_string());
}

}  // namespace builtin
