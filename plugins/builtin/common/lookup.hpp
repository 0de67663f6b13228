// What the builtin lookups share: how they are declared, and how Ansible reads their options.
#pragma once

#include <algorithm>
#include <charconv>
#include <cmath>
#include <plugin_host/pack.hpp>

#include "plugins/builtin/common/kinds.hpp"
#include "plugins/builtin/common/limits.hpp"

namespace builtin {

using plugin_host::as;
using plugin_host::Dict;
using plugin_host::DictBuilder;
using plugin_host::Error;
using plugin_host::Iterable;
using plugin_host::List;
using plugin_host::Rest;
using plugin_host::Value;
using Values = std::vector<Value>;

template <auto function>
struct IgnoringOtherKeywords;

template <class Result, class... Parameters, Result (*function)(Parameters...)>
struct IgnoringOtherKeywords<function> {
    static Result call(Parameters... parameters, plugin_host::Keywords others) {
        for (const plugin_host::Pair& other : others.pairs()) {
            plugin_host::warn("ignoring the unknown lookup option " + other.key.repr());
        }
        return function(parameters...);
    }
};

/// Ansible's lookups accept any keyword, and playbooks rely on it. Ours warn of an unknown one.
template <auto function, class... Args>
consteval plugin_host::Entry lenient_lookup(std::string_view name, const Args&... args) {
    return plugin_host::lookup<IgnoringOtherKeywords<function>::call>(name, args...,
                                                                      plugin_host::arg("_ignored"));
}

inline bool is_given(const Value& option) { return !option.is_absent() && !option.is_none(); }

/// As in Ansible, an option that is given as none has its default.
inline Value or_default(const Value& option, const Value& fallback) {
    return is_given(option) ? option : fallback;
}

inline std::string_view term_text(const Value& term) {
    return as<std::string_view>(term, "each term");
}

inline constexpr std::string_view blanks = " \t\n\r\f\v";

inline std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Keeps the empty pieces.
inline std::vector<std::string_view> split_at(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (size_t start = 0; start <= text.size(); start += pieces.back().size() + 1) {
        pieces.push_back(text.substr(start, text.find_first_of(separators, start) - start));
    }
    return pieces;
}

/// Lines end with LF, CR or CR LF.
inline std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find_first_of("\r\n")));
        text.remove_prefix(lines.back().size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(1, text.size()));
    }
    return lines;
}

/// True for true, 1 and the words for yes. Anything else but none is false.
inline bool flag_option(const Value& option, bool when_none = false) {
    if (!is_given(option)) return when_none;
    if (!option.is_text()) return option.is_number() && option == Value(1);
    const Value lowered = plugin_host::call_method(option, "lower");
    const std::string_view word = trimmed(lowered.text());
    return word == "y" || word == "yes" || word == "on" || word == "1" || word == "true" ||
           word == "t";
}

template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    Number number{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

/// Also takes text, and a float that is whole.
inline int64_t integer_option(const Value& option, std::string_view name) {
    if (option.is_integer() || option.is_boolean()) return option.integer();
    std::optional<double> real = option.is_real() ? std::optional(option.real()) : std::nullopt;
    if (option.is_text()) {
        if (const auto whole = parse_number<int64_t>(option.text())) return *whole;
        real = parse_number<double>(option.text());
    }
    if (real && std::trunc(*real) == *real && std::abs(*real) < 0x1p63) {
        return static_cast<int64_t>(*real);
    }
    throw Error("'" + std::string(name) + "' must be an integer, not " + option.repr());
}

/// Also takes text, with commas between the items.
inline std::vector<std::string> list_option(const Value& option, std::string_view name) {
    std::vector<std::string> items;
    if (option.is_text()) {
        for (const auto piece : split_at(option.text(), ",")) items.emplace_back(trimmed(piece));
    } else if (is_given(option)) {
        const std::string what = "'" + std::string(name) + "'";
        for (const Value& item : as<List>(option, what)) {
            items.push_back(as<std::string>(item, "each item of " + what));
        }
    }
    return items;
}

}  // namespace builtin
