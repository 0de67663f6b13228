// Python's operators on numbers, text, lists and dates. An undefined operand throws.
#pragma once

#include "host/value/value.hpp"

namespace host {

/// `operation` is PH_ADD to PH_POWER.
Value calculate(ph_operator operation, const Value& a, const Value& b);
Value negate(const Value& value);
Value unary_plus(const Value& value);

/// Python's int(digits, base), of any size. Base 0 goes by the prefix.
Value parse_integer(std::string_view digits, int base = 10);

}  // namespace host
