// Python's distinctions between values, where they are finer than a value's kind.
#pragma once

#include <algorithm>
#include <plugin_host/value.hpp>

namespace builtin {

/// A `list`, rather than a tuple, a range or a set.
inline bool is_plain_list(const plugin_host::Value& value) {
    return value.is_list() && value.variant() == PH_PLAIN;
}

/// A list, a tuple or a range.
inline bool is_ordered_list(const plugin_host::Value& value) {
    return value.is_list() && value.variant() != PH_SET;
}

inline bool is_whole_number(const plugin_host::Value& value) {
    return value.is_number() && !value.is_real();
}

/// What `x if false` gives when it has no `else`.
inline bool is_missing_else(const plugin_host::Value& value) {
    return value.kind() == PH_OBJECT && value.type_name() == "Undefined";
}

/// Whether Python would put it in a set.
inline bool is_hashable(const plugin_host::Value& value) {
    if (!value.is_list()) return !value.is_dict();
    if (value.variant() != PH_TUPLE && value.variant() != PH_GROUP) {
        return value.variant() == PH_RANGE;
    }
    const auto items = value.items();
    return std::all_of(items.begin(), items.end(), is_hashable);
}

/// Ends the call if the value is undefined, which makes it the plugin's result.
inline const plugin_host::Value& require_defined(const plugin_host::Value& value) {
    if (value.is_undefined()) value.truth();
    return value;
}

}  // namespace builtin
