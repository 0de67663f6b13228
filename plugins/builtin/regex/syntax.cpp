#include "plugins/builtin/regex/syntax.hpp"

#include <unistr.h>

#include <charconv>
#include <plugin_host/error.hpp>

namespace builtin {

std::optional<size_t> Groups::named(std::string_view name) const {
    for (const auto& [known, number] : names) {
        if (known == name) return number;
    }
    return std::nullopt;
}

std::optional<size_t> Groups::find(std::string_view reference) const {
    size_t number = 0;
    const auto [end, error] = std::from_chars(reference.begin(), reference.end(), number);
    if (error != std::errc() || end != reference.end()) return named(reference);
    return number <= count ? std::optional(number) : std::nullopt;
}

char32_t Cursor::take_character(const char* if_none) {
    if (at_end()) refuse(if_none);
    ucs4_t code = 0;
    rest_.remove_prefix(
        u8_mbtouc(&code, reinterpret_cast<const uint8_t*>(rest_.data()), rest_.size()));
    return code;
}

std::string_view Cursor::take_digits(size_t most, char highest) {
    size_t count = 0;
    while (count < std::min(most, rest_.size()) && rest_[count] >= '0' && rest_[count] <= highest) {
        ++count;
    }
    return std::exchange(rest_, rest_.substr(count)).substr(0, count);
}

std::string_view Cursor::take_until(char terminator, const char* what) {
    const size_t end = rest_.find(terminator);
    if (end == rest_.npos) refuse(std::string("missing ") + terminator + " after " + what);
    return std::exchange(rest_, rest_.substr(end + 1)).substr(0, end);
}

std::optional<char32_t> Cursor::take_octal(bool in_set) {
    const std::string_view digits = Cursor(*this).take_digits(3, '7');
    if (digits.empty() || !(in_set || digits[0] == '0' || digits.size() == 3)) return std::nullopt;
    take(digits);
    unsigned code = 0;
    std::from_chars(digits.begin(), digits.end(), code, 8);
    if (code > 0377) refuse("an octal escape may be at most \\377");
    return code;
}

void Cursor::refuse(const std::string& problem) const {
    const size_t position =
        u8_mbsnlen(reinterpret_cast<const uint8_t*>(text_.data()), text_.size() - rest_.size());
    throw plugin_host::Error("bad " + std::string(what_) + ": " + problem + ", near position " +
                             std::to_string(position));
}

std::optional<char32_t> control_escape(char32_t letter) {
    const size_t at = std::u32string_view(U"abfnrtv\\").find(letter);
    if (at == std::u32string_view::npos) return std::nullopt;
    return U"\a\b\f\n\r\t\v\\"[at];
}

void append_utf8(std::string& out, char32_t code) {
    uint8_t bytes[4];
    const int size = u8_uctomb(bytes, code, sizeof bytes);
    if (size > 0) out.append(reinterpret_cast<const char*>(bytes), size);
}

}  // namespace builtin
