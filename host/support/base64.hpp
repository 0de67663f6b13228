// Base64, as lenient as Python's. It is all inline, so the builtin packs use it too.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace host {

inline constexpr std::string_view base64_alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

inline std::string encode_base64(std::string_view bytes) {
    std::string text((bytes.size() + 2) / 3 * 4, '=');
    char* out = text.data();
    const auto put = [&](size_t at, size_t count) {
        uint32_t group = 0;
        for (size_t i = 0; i < count; ++i) group |= uint8_t(bytes[at + i]) << (16 - 8 * i);
        for (size_t i = 0; i <= count; ++i) *out++ = base64_alphabet[group >> (18 - 6 * i) & 63U];
    };
    size_t at = 0;
    for (; at + 3 <= bytes.size(); at += 3) put(at, 3);
    if (at < bytes.size()) put(at, bytes.size() - at);
    return text;
}

/// Skips what is not in the alphabet, and stops at the padding. Empty when that is missing.
inline std::optional<std::string> decode_base64(std::string_view text) {
    static constexpr auto sextets = [] {
        std::array<int, 256> table{};
        table.fill(-1);
        for (int i = 0; i < 64; ++i) table[uint8_t(base64_alphabet[i])] = i;
        return table;
    }();
    std::string bytes;
    bytes.reserve(text.size() / 4 * 3);
    uint32_t bits = 0;
    unsigned in_group = 0;
    unsigned padding = 0;
    for (const char c : text) {
        if (c == '=' && in_group >= 2 && in_group + ++padding >= 4) return bytes;
        const int sextet = sextets[uint8_t(c)];
        if (sextet < 0) continue;
        padding = 0;
        bits = bits << 6U | static_cast<uint32_t>(sextet);
        if (in_group > 0) bytes += static_cast<char>(bits >> (6 - 2 * in_group));
        in_group = (in_group + 1) % 4;
    }
    if (in_group != 0) return std::nullopt;
    return bytes;
}

}  // namespace host
