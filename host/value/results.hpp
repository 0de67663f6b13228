// Makes the results of operators and methods.
#pragma once

#include "host/support/limits.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"

namespace host {

/// A list that the running template may change. Its items must be settled.
inline Value fresh_list(std::vector<Value> items = {}, ph_variant variant = PH_PLAIN) {
    Value list = make_list(std::move(items), variant);
    list.cell()->writable = true;
    return list;
}

inline Value fresh_tuple(const Pair& pair) {
    Value tuple = copy_list({&pair.key, 2}, PH_TUPLE);
    tuple.cell()->writable = true;
    return tuple;
}

inline Value fresh_dict(size_t expected_size = 0, ph_variant variant = PH_PLAIN) {
    Value dict = make_dict(expected_size, variant);
    dict.cell()->writable = true;
    return dict;
}

inline Value of_size(size_t size) { return Value::of_integer(static_cast<int64_t>(size)); }

inline bool is_string(const Value& value) { return value.is_text() || value.is_bytes(); }
inline bool is_markup(const Value& value) { return value.variant() == PH_MARKUP; }

/// Text, markup or bytes, whichever the model is.
inline Value string_like(const Value& model, std::string_view content) {
    if (model.is_bytes()) return Value::of_bytes(content);
    return is_markup(model) ? Value::of_markup(content) : Value::of_text(content);
}

/// The same, for a known size. `write(char*)` fills in the bytes.
template <class Writer>
Value build_string_like(const Value& model, size_t size, Writer write) {
    if (char small[256]; size <= sizeof small) {
        write(small);
        return string_like(model, {small, size});
    }
    check_text_size(size);
    std::string large(size, '\0');
    write(large.data());
    return string_like(model, large);
}

}  // namespace host
