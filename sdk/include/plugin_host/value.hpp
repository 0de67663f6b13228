// Values as a plugin sees them. All are cheap to copy, and valid until the plugin returns.
#pragma once

#include <bit>
#include <cstring>
#include <initializer_list>
#include <plugin_host/error.hpp>
#include <span>
#include <type_traits>

namespace plugin_host {

namespace detail {

/// Reading sixteen bytes at once, just after they were written as two words, stalls the processor.
inline void copy_words(ph_value& to, const ph_value& from) {
    std::memcpy(&to, &from, 8);
    std::memcpy(reinterpret_cast<char*>(&to) + 8, reinterpret_cast<const char*>(&from) + 8, 8);
}

}  // namespace detail

class Value {
public:
    constexpr Value() = default;  ///< none
    explicit Value(const ph_value& raw) { detail::copy_words(raw_, raw); }
    template <class T>
    requires std::is_arithmetic_v<T> Value(T number) {
        if constexpr (std::is_floating_point_v<T>) {
            *this = scalar(PH_REAL, std::bit_cast<int64_t>(static_cast<double>(number)));
        } else {
            *this = scalar(std::is_same_v<T, bool> ? PH_BOOLEAN : PH_INTEGER,
                           static_cast<int64_t>(number));
            if (std::is_unsigned_v<T> && integer() < 0)
                *this = integer_from(std::to_string(number));
        }
    }
    Value(std::string_view text) {
        if (text.size() > PH_SHORT_TEXT_MAX) {
            detail::ask<&ph_host::make_text>(detail::abi_string(text), PH_PLAIN, &raw_);
            return;
        }
        text.copy(reinterpret_cast<char*>(&raw_), text.size());
        raw_.form = static_cast<uint8_t>(text.size());
        raw_.kind = PH_TEXT;
    }
    Value(const std::string& text) : Value(std::string_view(text)) {}
    Value(const char* text) : Value(std::string_view(text)) {}

    /// Any kind that abi.h describes by `as.integer` and `extra`, such as a date.
    static Value scalar(ph_kind kind, int64_t payload = 0, int32_t extra = 0) {
        return Value(ph_value{{payload}, extra, 0, 0, 0, static_cast<uint8_t>(kind)});
    }
    /// What a member of the host's table gives through its last parameter.
    template <auto service, class... Arguments>
    static Value from_host(Arguments... arguments) {
        ph_value result;
        detail::ask<service>(arguments..., &result);
        return Value(result);
    }
    static Value bytes(std::string_view data) {
        return from_host<&ph_host::make_bytes>(detail::abi_string(data));
    }
    static Value markup(std::string_view text) {
        return from_host<&ph_host::make_text>(detail::abi_string(text), PH_MARKUP);
    }
    /// Python's int(digits, base), of any size.
    static Value integer_from(std::string_view digits, int base = 10) {
        return from_host<&ph_host::make_integer>(detail::abi_string(digits), base);
    }
    static Value undefined(std::string_view message) {
        return from_host<&ph_host::make_undefined>(detail::abi_string(message));
    }
    static Value list(std::span<const Value> items, ph_variant variant = PH_PLAIN) {
        return from_host<&ph_host::make_list>(reinterpret_cast<const ph_value*>(items.data()),
                                              items.size(), variant);
    }
    static Value list(std::initializer_list<Value> items, ph_variant variant = PH_PLAIN) {
        return list(std::span(items.begin(), items.size()), variant);
    }
    static Value tuple(std::initializer_list<Value> items) { return list(items, PH_TUPLE); }

    ph_kind kind() const { return static_cast<ph_kind>(raw_.kind); }
    ph_variant variant() const {
        return raw_.form == PH_STORED ? static_cast<ph_variant>(raw_.variant) : PH_PLAIN;
    }
    bool is_none() const { return kind() == PH_NONE; }
    bool is_boolean() const { return kind() == PH_BOOLEAN; }
    bool is_integer() const { return kind() == PH_INTEGER; }  ///< one that fits 64 bits
    bool is_real() const { return kind() == PH_REAL; }
    bool is_number() const { return kind() >= PH_BOOLEAN && kind() <= PH_REAL; }  ///< as in Python
    bool is_text() const { return kind() == PH_TEXT; }
    bool is_bytes() const { return kind() == PH_BYTES; }
    bool is_list() const { return kind() == PH_LIST; }
    bool is_dict() const { return kind() == PH_DICT; }
    bool is_undefined() const { return kind() == PH_UNDEFINED; }
    bool is_absent() const { return kind() == PH_ABSENT; }

    // These three do not check the kind; `as<T>(value)` does.
    int64_t integer() const { return raw_.as.integer; }
    double real() const { return raw_.as.real; }
    /// Of text or bytes. Short text lies in the Value itself, which must outlive the view.
    std::string_view text() const& {
        const ph_string string = ph_string_of(&raw_);
        return {string.data, string.size};
    }
    std::string_view text() const&& = delete;

    bool truth() const {
        if (is_boolean() || is_integer()) return integer() != 0;
        if (is_none()) return false;
        bool result = false;
        detail::ask<&ph_host::truth>(&raw_, &result);
        return result;
    }
    size_t length() const {
        size_t result = 0;
        detail::ask<&ph_host::length>(&raw_, &result);
        return result;
    }
    uint64_t hash() const {
        uint64_t result = 0;
        detail::ask<&ph_host::hash>(&raw_, &result);
        return result;
    }
    /// What a `for` loop would visit.
    std::span<const Value> items() const {
        const ph_value* first = nullptr;
        size_t count = 0;
        detail::ask<&ph_host::items>(&raw_, &first, &count);
        return {reinterpret_cast<const Value*>(first), count};
    }
    /// One item of a dict or a list, leaving the others unrendered. Absent when there is none.
    Value find(const Value& key) const { return from_host<&ph_host::find>(&raw_, &key.raw_); }
    /// As in a template, so the result may be undefined.
    Value subscript(const Value& key) const {
        return from_host<&ph_host::subscript>(&raw_, &key.raw_);
    }
    Value attribute(const Value& name) const {
        return from_host<&ph_host::attribute>(&raw_, &name.raw_);
    }

    /// Python's str(), as a text value.
    Value str() const { return is_text() ? *this : print(PH_PRINT_STR); }
    std::string repr() const { return print(PH_PRINT_REPR).to_string(); }
    std::string type_name() const { return print(PH_PRINT_TYPE_NAME).to_string(); }
    std::string to_string() const {
        const Value printed = str();
        return std::string(printed.text());
    }

    Value operate(ph_operator operation, const Value& right) const {
        return from_host<&ph_host::operate>(operation, &raw_, &right.raw_);
    }
    friend bool operator==(const Value& a, const Value& b) {
        if (a.is_text() && b.is_text()) return a.text() == b.text();
        if (a.is_integer() && b.is_integer()) return a.integer() == b.integer();
        return a.operate(PH_EQUAL, b).truth();
    }
    friend bool operator<(const Value& a, const Value& b) {
        if (a.is_text() && b.is_text()) return a.text() < b.text();
        if (a.is_integer() && b.is_integer()) return a.integer() < b.integer();
        return a.operate(PH_LESS, b).truth();
    }

    const ph_value& raw() const { return raw_; }

private:
    Value print(ph_print_style style) const { return from_host<&ph_host::print>(&raw_, style); }

    ph_value raw_{};
};

struct Pair {
    Value key;
    Value value;
};

/// The items of a list or a tuple.
class List : public std::span<const Value> {
public:
    explicit List(const Value& list) : std::span<const Value>(list.items()), value_(list) {}
    operator const Value&() const { return value_; }

private:
    Value value_;
};

class Dict {
public:
    explicit Dict(const Value& dict) : value_(dict) {}
    operator const Value&() const { return value_; }

    size_t size() const { return value_.length(); }
    /// Absent when there is no such key.
    Value find(const Value& key) const { return value_.find(key); }
    /// Throws when there is no such key.
    Value at(const Value& key) const {
        const Value found = find(key);
        if (found.is_absent()) throw Error("the dict has no key " + key.repr());
        return found;
    }
    std::span<const Value> keys() const { return value_.items(); }
    std::span<const Pair> pairs() const {
        const ph_pair* first = nullptr;
        size_t count = 0;
        detail::ask<&ph_host::pairs>(&value_.raw(), &first, &count);
        return {reinterpret_cast<const Pair*>(first), count};
    }

protected:
    Value value_;
};

/// A new dict. Copies refer to the same one.
class DictBuilder : public Dict {
public:
    explicit DictBuilder(size_t expected_size = 0)
        : Dict(Value::from_host<&ph_host::make_dict>(expected_size)) {}
    DictBuilder(std::initializer_list<Pair> pairs) : DictBuilder(pairs.size()) {
        for (const auto& [key, value] : pairs) set(key, value);
    }
    void set(const Value& key, const Value& value) {
        detail::ask<&ph_host::dict_set>(&value_.raw(), &key.raw(), &value.raw());
    }
};

}  // namespace plugin_host
