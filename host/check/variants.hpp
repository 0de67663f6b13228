// Values that are close to a given one, for finding a difference and then shrinking it.
#pragma once

#include <vector>

#include "host/value/value.hpp"

namespace host::check {

/// Each has one part removed or made plainer, the boldest step first. No part changes its type.
std::vector<Value> smaller_than(const Value& value);
/// Each has one small edit, in a fixed order. No part changes its type.
std::vector<Value> near_to(const Value& value);

/// Whether the value and its parts have the types of the model and its parts.
bool is_shaped_like(const Value& value, const Value& model);

}  // namespace host::check
