// The methods and properties of Python's own types.
#pragma once

#include "host/value/value.hpp"

namespace host {

struct Method {
    std::string_view name;
    Value (*call)(const Value& self, const Arguments& arguments);
    /// Changes `self`. The caller sees to it that `self` may be changed.
    bool mutates = false;
};

/// Null when the value's type has none. `name` is text. Which method is found depends only on the
/// value's kind and variant.
const Method* find_method(const Value& self, const Value& name);

/// Such as a date's `year`. Absent when the value's type has none.
Value find_property(const Value& self, const Value& name);

/// Whether any type has a method of this name that changes its value.
bool is_mutating_method(std::string_view name);

}  // namespace host
