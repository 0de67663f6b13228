// Reaching into values, by Jinja's rules as Ansible has them. What is missing is an undefined
// value, and so is anything taken from one. No name with a leading underscore is an attribute.
#pragma once

#include "host/value/methods.hpp"

namespace host {

/// value.name: a property or a bound method, or else an item.
Value get_member(const Value& value, const Value& name);
/// value[key]: an item, or else a property or a bound method.
Value get_subscript(const Value& value, const Value& key);
/// A property or a bound method, never an item.
Value get_attribute(const Value& value, const Value& name);
/// A dict's item by key, or an item of a list, text or bytes by index. Absent when there is none.
Value find_item(const Value& value, const Value& key);
/// value[start:stop:step], with none for a part that is left out.
Value get_slice(const Value& value, const Value& start, const Value& stop, const Value& step);

/// Calls a method of `self`, refusing to change a container that is not the template's own.
Value call_method(const Method& method, const Value& self, const Arguments& arguments);

/// Python's len().
size_t length(const Value& value);
/// A list of what a `for` loop would visit. A list gives itself.
Value elements(const Value& value);

}  // namespace host
