// Python's arithmetic on booleans, integers and reals.
#pragma once

#include "host/value/value.hpp"

namespace host {

Value calculate_numbers(ph_operator operation, const Value& a, const Value& b);
/// Python's float(number).
double to_real(const Value& number);

}  // namespace host
