// Between values and the C++ types of a plugin's parameters and result.
#pragma once

#include <optional>
#include <plugin_host/value.hpp>
#include <vector>

namespace plugin_host {

/// A parameter that takes anything and keeps its truth, where `bool` takes only a boolean.
struct Truthy {
    bool value;
    operator bool() const { return value; }
};

/// A parameter that takes anything and prints it, where `std::string_view` takes only text.
struct Printed {
    Value value;
    std::string_view text() const& { return value.text(); }
    std::string_view text() const&& = delete;
};

/// A parameter that takes whatever a `for` loop takes, where `List` takes only a list.
struct Iterable : List {
    using List::List;
};

/// A parameter for the remaining positional arguments: Python's `*args`, or a lookup's terms.
struct Rest : List {
    using List::List;
};

/// A parameter for the remaining keyword arguments: Python's `**kwargs`.
struct Keywords : Dict {
    using Dict::Dict;
};

/// Specialise this to take a type of your own. `expected` completes "... must be".
template <class T>
struct Convert;

template <>
struct Convert<Value> {
    static constexpr const char* expected = "a value";
    static bool accepts(const Value& /*value*/) { return true; }
    static const Value& from(const Value& value) { return value; }
};

template <>
struct Convert<Truthy> : Convert<Value> {
    static Truthy from(const Value& value) { return {value.truth()}; }
};

template <>
struct Convert<Printed> : Convert<Value> {
    static Printed from(const Value& value) { return {value.str()}; }
};

template <>
struct Convert<bool> {
    static constexpr const char* expected = "a boolean";
    static bool accepts(const Value& value) { return value.is_boolean(); }
    static bool from(const Value& value) { return value.integer() != 0; }
};

template <class T>
requires std::is_integral_v<T>
struct Convert<T> {
    static constexpr const char* expected = "an integer within its range";
    static bool accepts(const Value& value) {
        return (value.is_integer() || value.is_boolean()) && std::in_range<T>(value.integer());
    }
    static T from(const Value& value) { return static_cast<T>(value.integer()); }
};

template <class T>
requires std::is_floating_point_v<T>
struct Convert<T> {
    static constexpr const char* expected = "a number";
    static bool accepts(const Value& value) { return value.is_number(); }
    static T from(const Value& value) {
        return static_cast<T>((value.is_real() ? value : value.operate(PH_MULTIPLY, 1.0)).real());
    }
};

template <class T>
requires std::is_same_v<T, std::string_view> || std::is_same_v<T, std::string>
struct Convert<T> {
    static constexpr const char* expected = "text";
    static bool accepts(const Value& value) { return value.is_text(); }
    static T from(const Value& value) { return T(value.text()); }
};

template <class T>
requires std::is_same_v<T, List> || std::is_same_v<T, Rest>
struct Convert<T> {
    static constexpr const char* expected = "a list";
    static bool accepts(const Value& value) { return value.is_list(); }
    static T from(const Value& value) { return T(value); }
};

template <>
struct Convert<Iterable> {
    static constexpr const char* expected = "a list, a dict or text";
    static bool accepts(const Value& value) {
        return (value.kind() >= PH_TEXT && value.kind() <= PH_DICT) || value.is_undefined() ||
               value.kind() == PH_OBJECT;
    }
    static Iterable from(const Value& value) { return Iterable(value); }
};

template <class T>
requires std::is_same_v<T, Dict> || std::is_same_v<T, Keywords>
struct Convert<T> {
    static constexpr const char* expected = "a dict";
    static bool accepts(const Value& value) { return value.is_dict(); }
    static T from(const Value& value) { return T(value); }
};

/// Empty for none, and for an argument that was left out.
template <class T>
struct Convert<std::optional<T>> {
    static constexpr const char* expected = Convert<T>::expected;
    static bool accepts(const Value& value) { return empty(value) || Convert<T>::accepts(value); }
    static std::optional<T> from(const Value& value) {
        if (empty(value)) return std::nullopt;
        return Convert<T>::from(value);
    }
    static bool empty(const Value& value) { return value.is_none() || value.is_absent(); }
};

/// A checked conversion of something that is no argument: as<int>(host.at("port"), "a port").
template <class T>
T as(const Value& value, std::string_view what) {
    if (!Convert<T>::accepts(value)) {
        throw Error(std::string(what) + " must be " + Convert<T>::expected + ", not " +
                    value.type_name());
    }
    return Convert<T>::from(value);
}
/// The view would outlive the value.
template <class T>
requires std::is_same_v<T, std::string_view> T as(const Value&& value, std::string_view what)
= delete;

template <class T>
struct Convert<std::vector<T>> : Convert<List> {
    static std::vector<T> from(const Value& value) {
        std::vector<T> converted;
        for (const Value& item : value.items()) converted.push_back(as<T>(item, "each item"));
        return converted;
    }
};

/// A plugin's result: what converts to Value, or an optional or a range of such.
template <class T>
Value to_value(const T& result) {
    if constexpr (std::is_convertible_v<const T&, Value>) {
        return result;
    } else if constexpr (requires { result.has_value(); }) {
        return result ? to_value(*result) : Value();
    } else if constexpr (std::is_convertible_v<const T&, std::span<const Value>>) {
        return Value::list(result);
    } else if constexpr (requires { typename T::mapped_type; }) {
        DictBuilder dict(result.size());
        for (const auto& [key, value] : result) dict.set(to_value(key), to_value(value));
        return dict;
    } else {
        std::vector<Value> items;
        items.reserve(result.size());
        for (const auto& item : result) items.push_back(to_value(item));
        return Value::list(items);
    }
}

}  // namespace plugin_host
