// Python's arithmetic on booleans, integers and reals.
#pragma once

#include "host/value/value.hpp"

namespace host {

Value calculate_numbers(ph_operator operation, const Value& a, const Value& b);
/// Python's float(number).
double to_real(const Value& number);

bool small_power(int64_t base, int64_t exponent, int64_t& result);

/// False when the result is no integer of 64 bits.
[[gnu::always_inline]] inline bool calculate_small(ph_operator operation, int64_t a, int64_t b,
                                                   int64_t& result) {
    switch (operation) {
        case PH_ADD: return !__builtin_add_overflow(a, b, &result);
        case PH_SUBTRACT: return !__builtin_sub_overflow(a, b, &result);
        case PH_MULTIPLY: return !__builtin_mul_overflow(a, b, &result);
        case PH_POWER: return small_power(a, b, result);
        case PH_DIVIDE: return false;
        default: break;
    }
    if (b == 0 || (a == INT64_MIN && b == -1)) return false;
    const bool rounded_up = a % b != 0 && (a < 0) != (b < 0);
    result = operation == PH_MODULO ? a % b + (rounded_up ? b : 0) : a / b - (rounded_up ? 1 : 0);
    return true;
}

}  // namespace host
