// Integers of any size. Each function takes booleans and 64-bit integers too, and a result that
// fits 64 bits is always Kind::integer.
#pragma once

#include "host/value/value.hpp"

namespace host {

inline bool is_small_integer(const Value& value) {
    return value.is_integer() || value.is_boolean();
}
inline bool is_any_integer(const Value& value) { return value.is_number() && !value.is_real(); }

/// `operation` is PH_ADD to PH_POWER. A divisor is not zero, and an exponent is not negative.
Value calculate_integers(ph_operator operation, const Value& a, const Value& b);

/// Negative, zero or positive.
int compare_integers(const Value& a, const Value& b);
bool is_negative_integer(const Value& integer);

/// The nearest double, which is infinite beyond their range.
double nearest_real(const Value& integer);
/// Python's int(real).
Value truncate_real(double real);

/// Python's limit on decimal text, whose conversion takes quadratic time.
inline constexpr size_t most_decimal_digits = 4300;

/// The digits of the magnitude, in lower case. `base` is 2, 8, 10 or 16.
std::string integer_digits(const Value& integer, int base);
/// `digits` are all valid in the base, which is 2 to 36.
Value integer_from_digits(std::string_view digits, int base, bool negative);

}  // namespace host
