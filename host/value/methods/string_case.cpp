// Changing the case of text and bytes, and asking what kind of characters they hold.
#include <unicase.h>
#include <unictype.h>

#include <algorithm>

#include "host/value/methods/string.hpp"

namespace host::methods {
namespace {

enum class Case : uint8_t { lower, upper, title, folded, kept };

bool is_lower(char32_t code) { return uc_is_property_lowercase(code); }
bool is_upper(char32_t code) { return uc_is_property_uppercase(code); }
bool is_cased(char32_t code) { return uc_is_property_cased(code); }

/// Changes the case of eight ASCII characters at once. `first` is 'A' or 'a'.
template <char first>
uint64_t flip_letters(uint64_t word) {
    constexpr uint64_t ones = 0x0101010101010101;
    const uint64_t from_first = word + ones * (0x80 - first);
    const uint64_t beyond_last = word + ones * (0x80 - first - 26);
    return word ^ (from_first & ~beyond_last & ones * 0x80) >> 2U;
}

/// A capital sigma has its own small form at the end of a word.
bool ends_word(const String& text, size_t offset) {
    const auto is_ignored = [&](size_t at) {
        return uc_is_property_case_ignorable(text.character(at).code);
    };
    size_t before = offset;
    while (before > 0 && is_ignored(text.previous(before))) before = text.previous(before);
    size_t after = text.next(offset);
    while (after < text.size() && is_ignored(after)) after = text.next(after);
    return before > 0 && is_cased(text.character(text.previous(before)).code) &&
           (after == text.size() || !is_cased(text.character(after).code));
}

void append_in_case(std::string& out, char32_t code, Case wanted) {
    if (wanted == Case::kept || is_stray_byte(code)) return append_character(out, code);
    if (code < 0x80) {
        const bool to_upper = wanted == Case::upper || wanted == Case::title;
        return out.push_back(
            static_cast<char>(to_upper ? flip_letters<'a'>(code) : flip_letters<'A'>(code)));
    }
    const auto map = wanted == Case::lower   ? u32_tolower
                     : wanted == Case::upper ? u32_toupper
                     : wanted == Case::title ? u32_totitle
                                             : u32_casefold;
    const uint32_t from = code;
    uint32_t mapped[8];  // no character maps to more than three
    size_t count = std::size(mapped);
    if (map(&from, 1, nullptr, nullptr, mapped, &count) == nullptr) throw std::bad_alloc();
    for (size_t i = 0; i < count; ++i) append_character(out, mapped[i]);
}

/// `choose` is asked about each character in turn.
template <class Chooser>
Value change_case(const Value& self, Chooser choose) {
    const String text(self);
    std::string changed;
    changed.reserve(text.size());
    for (size_t at = 0; at < text.size(); at = text.next(at)) {
        const char32_t code = text.character(at).code;
        const Case wanted = choose(code);
        const bool is_final_sigma = code == U'Σ' && wanted == Case::lower && ends_word(text, at);
        append_in_case(changed, is_final_sigma ? U'ς' : code, wanted);
    }
    return string_like(self, changed);
}

template <Case wanted>
Value change_all(const Value& self, const Arguments& arguments) {
    expect_no_arguments(wanted == Case::upper   ? "upper"
                        : wanted == Case::lower ? "lower"
                                                : "casefold",
                        arguments);
    constexpr auto flip = flip_letters < wanted == Case::upper ? 'a' : 'A' > ;
    if (!self.is_stored()) {  // the two bytes after short text are small numbers, which stay
        const auto [low, high] = std::bit_cast<std::array<uint64_t, 2>>(self.raw());
        if (((low | high) & 0x8080808080808080U) == 0) {
            return Value::view(std::bit_cast<ph_value>(std::array{flip(low), flip(high)}));
        }
    }
    const std::string_view text = self.text();
    if (!is_ascii(text)) return change_case(self, [](char32_t) { return wanted; });
    return build_string_like(self, text.size(), [&](char* out) {
        for (const char c : text) *out++ = static_cast<char>(flip(static_cast<uint8_t>(c)));
    });
}

Value capitalize(const Value& self, const Arguments& arguments) {
    expect_no_arguments("capitalize", arguments);
    Case next = Case::title;
    return change_case(self, [&](char32_t) { return std::exchange(next, Case::lower); });
}

Value title(const Value& self, const Arguments& arguments) {
    expect_no_arguments("title", arguments);
    Case next = Case::title;
    return change_case(self, [&](char32_t code) {
        return std::exchange(next, is_cased(code) ? Case::lower : Case::title);
    });
}

Value swapcase(const Value& self, const Arguments& arguments) {
    expect_no_arguments("swapcase", arguments);
    return change_case(self, [](char32_t code) {
        return is_upper(code) ? Case::lower : is_lower(code) ? Case::upper : Case::kept;
    });
}

/// Whether there is a cased character, and each has the case that `is_right` asks for.
template <bool (*is_right)(char32_t code, bool follows_cased)>
Value has_case(const Value& self, const Arguments& arguments) {
    expect_no_arguments("a test of case", arguments);
    const String text(self);
    bool found = false;
    bool cased = false;
    for (size_t at = 0; at < text.size(); at = text.next(at)) {
        const char32_t code = text.character(at).code;
        const bool follows_cased = std::exchange(cased, is_cased(code));
        if (cased && !is_right(code, follows_cased)) return Value::of_boolean(false);
        found = found || cased;
    }
    return Value::of_boolean(found);
}

bool suits_lower(char32_t code, bool /*follows_cased*/) { return is_lower(code); }
bool suits_upper(char32_t code, bool /*follows_cased*/) { return is_upper(code); }
bool suits_title(char32_t code, bool follows_cased) { return is_lower(code) == follows_cased; }

template <bool (*belongs)(char32_t), bool if_empty = false>
Value is_all(const Value& self, const Arguments& arguments) {
    expect_no_arguments("a test of characters", arguments);
    const String text(self);
    size_t at = 0;
    while (at < text.size() && belongs(text.character(at).code)) at = text.next(at);
    return Value::of_boolean(text.empty() ? if_empty : at == text.size());
}

bool is_letter(char32_t code) { return uc_is_general_category_withtable(code, UC_CATEGORY_MASK_L); }
bool is_decimal(char32_t code) { return uc_decimal_value(code) >= 0; }
bool is_digit(char32_t code) { return uc_digit_value(code) >= 0; }
bool is_numeric(char32_t code) { return uc_numeric_value(code).denominator != 0; }
bool is_alphanumeric(char32_t code) { return is_letter(code) || is_numeric(code); }
bool is_ascii_code(char32_t code) { return code < 0x80; }
bool continues_name(char32_t code) { return uc_is_property_xid_continue(code); }

Value isidentifier(const Value& self, const Arguments& arguments) {
    if (is_all<continues_name>(self, arguments).integer() == 0) return Value::of_boolean(false);
    const char32_t first = character_at(self.text(), 0);
    return Value::of_boolean(first == '_' || uc_is_property_xid_start(first));
}

constexpr Method shared[] = {
    {"lower", change_all<Case::lower>},
    {"upper", change_all<Case::upper>},
    {"capitalize", capitalize},
    {"title", title},
    {"swapcase", swapcase},
    {"islower", has_case<suits_lower>},
    {"isupper", has_case<suits_upper>},
    {"istitle", has_case<suits_title>},
    {"isalpha", is_all<is_letter>},
    {"isalnum", is_all<is_alphanumeric>},
    {"isdigit", is_all<is_digit>},
    {"isspace", is_all<is_space>},
    {"isascii", is_all<is_ascii_code, true>},
};

constexpr Method text_only[] = {
    {"casefold", change_all<Case::folded>}, {"isdecimal", is_all<is_decimal>},
    {"isnumeric", is_all<is_numeric>},      {"isprintable", is_all<is_printable, true>},
    {"isidentifier", isidentifier},
};

}  // namespace

constexpr Group string_case = shared;
constexpr Group text_classes = text_only;

}  // namespace host::methods
