// Lets a template call `append` or `update` while loaded variables stay as they were. It works on
// copies, made one level at a time as it reaches them.
#pragma once

#include "host/value/value.hpp"

namespace host {

/// A container that the template may change: the same one, if it already may.
Value owned(Value value);
/// The same for a variable's value, of which no part is the template's own.
Value owned_variable(const Value& value);

/// Marks a list or a dict that was written out in a template.
Value as_literal(const Value& container);
bool is_literal(const Value& value);
/// Ansible hands a method a copy of such a container, so later changes to it do not show.
Value as_argument(const Value& value);
/// Output gets such a copy too, but one whose items are still shared.
Value as_output(const Value& value);

}  // namespace host
