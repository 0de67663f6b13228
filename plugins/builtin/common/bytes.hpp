// Parameters that are read as bytes, and bytes as hexadecimal text.
#pragma once

#include <algorithm>
#include <array>
#include <plugin_host/convert.hpp>

namespace builtin {

/// Takes anything: bytes stay as they are, and the rest is printed.
struct Bytes {
    plugin_host::Value value;
    std::string_view bytes() const& { return value.text(); }
    std::string_view bytes() const&& = delete;
};

struct TextOrBytes : Bytes {};

/// Writes two digits for each byte.
inline void write_hex(std::string_view bytes, char* out) {
    static constexpr auto pairs = [] {
        constexpr std::string_view digits = "0123456789abcdef";
        std::array<std::array<char, 2>, 256> table{};
        for (size_t byte = 0; byte < table.size(); ++byte) {
            table[byte] = {digits[byte / 16], digits[byte % 16]};
        }
        return table;
    }();
    for (const unsigned char byte : bytes) out = std::copy_n(pairs[byte].data(), 2, out);
}

inline std::string to_hex(std::string_view bytes) {
    std::string hex(2 * bytes.size(), '\0');
    write_hex(bytes, hex.data());
    return hex;
}

/// -1 for any other character.
inline int hex_digit(char c) {
    if (c >= '0' && c <= '9') return c - '0';
    const int lower = c | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

inline std::optional<std::string> from_hex(std::string_view hex) {
    if (hex.size() % 2 != 0) return std::nullopt;
    std::string bytes(hex.size() / 2, '\0');
    for (size_t i = 0; i < bytes.size(); ++i) {
        const int high = hex_digit(hex[2 * i]);
        const int low = hex_digit(hex[2 * i + 1]);
        if (high < 0 || low < 0) return std::nullopt;
        bytes[i] = static_cast<char>(16 * high + low);
    }
    return bytes;
}

}  // namespace builtin

template <>
struct plugin_host::Convert<builtin::Bytes> : Convert<Value> {
    static builtin::Bytes from(const Value& value) {
        return {value.is_bytes() ? value : value.str()};
    }
};

template <>
struct plugin_host::Convert<builtin::TextOrBytes> {
    static constexpr const char* expected = "text";
    static bool accepts(const Value& value) { return value.is_text() || value.is_bytes(); }
    static builtin::TextOrBytes from(const Value& value) { return {{value}}; }
};
