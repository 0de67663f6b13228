#include "host/value/numbers.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

#include "host/support/error.hpp"
#include "host/value/arithmetic.hpp"
#include "host/value/big_integer.hpp"
#include "host/value/compare.hpp"
#include "host/value/print.hpp"
#include "host/value/text/unicode.hpp"

namespace host {
namespace {

double real_modulo(double a, double b) {
    const double remainder = std::fmod(a, b);
    if (remainder == 0) return std::copysign(0.0, b);
    return (remainder < 0) == (b < 0) ? remainder : remainder + b;
}

double real_floor_divide(double a, double b) {
    const double remainder = std::fmod(a, b);
    double quotient = (a - remainder) / b;
    if (remainder != 0 && (remainder < 0) != (b < 0)) quotient -= 1;
    if (quotient == 0) return std::copysign(0.0, a / b);
    const double whole = std::floor(quotient);
    return quotient - whole > 0.5 ? whole + 1 : whole;
}

double real_power(double base, double exponent) {
    const double result = std::pow(base, exponent);
    if (std::isfinite(result) || !std::isfinite(base) || !std::isfinite(exponent)) return result;
    if (base == 0) fail("zero cannot be raised to a negative power");
    if (std::isnan(result)) fail("a negative number to a fractional power is a complex number");
    fail("the result of ** is too large for a float");
}

double calculate_reals(ph_operator operation, double a, double b) {
    switch (operation) {
        case PH_ADD: return a + b;
        case PH_SUBTRACT: return a - b;
        case PH_MULTIPLY: return a * b;
        case PH_DIVIDE: return a / b;
        case PH_FLOOR_DIVIDE: return real_floor_divide(a, b);
        case PH_MODULO: return real_modulo(a, b);
        default: return real_power(a, b);
    }
}

bool is_exact_as_real(const Value& integer) {
    constexpr int64_t largest = int64_t{1} << 53;
    return is_small_integer(integer) && integer.integer() >= -largest &&
           integer.integer() <= largest;
}

bool needs_reals(ph_operator operation, const Value& a, const Value& b) {
    return a.is_real() || b.is_real() || (operation == PH_POWER && is_negative_integer(b)) ||
           (operation == PH_DIVIDE && is_exact_as_real(a) && is_exact_as_real(b));
}

int base_of_prefix(std::string_view digits) {
    if (digits.size() < 2 || digits[0] != '0') return 0;
    switch (digits[1] | 0x20) {
        case 'b': return 2;
        case 'o': return 8;
        case 'x': return 16;
        default: return 0;
    }
}

/// Python allows single underscores between digits.
std::optional<std::string> without_underscores(std::string_view text, int base) {
    std::string digits;
    bool after_digit = false;
    for (const char& c : text) {
        if (c == '_' && std::exchange(after_digit, false)) continue;
        unsigned value = 0;
        after_digit = std::from_chars(&c, &c + 1, value, base).ec == std::errc();
        if (!after_digit) return {};
        digits += c;
    }
    if (!after_digit) return {};
    return digits;
}

Value parse_literal(std::string_view text, int base) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    if (const int named = base_of_prefix(text); named != 0 && (base == 0 || base == named)) {
        base = named;
        text.remove_prefix(text.substr(2).starts_with('_') ? 3 : 2);
    } else if (base == 0) {
        base = 10;
        const bool is_zero = text.find_first_not_of("0_") == std::string_view::npos;
        if (text.starts_with('0') && !is_zero) return Value::absent();
    }
    const std::optional<std::string> digits = without_underscores(text, base);
    return digits ? integer_from_digits(*digits, base, negative) : Value::absent();
}

}  // namespace

bool small_power(int64_t base, int64_t exponent, int64_t& result) {
    if (exponent < 0) return false;
    for (result = 1; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1 && __builtin_mul_overflow(result, base, &result)) return false;
        if (exponent > 1 && __builtin_mul_overflow(base, base, &base)) return false;
    }
    return true;
}

double to_real(const Value& number) {
    if (number.is_integer()) return static_cast<double>(number.integer());
    if (number.is_real()) return number.real();
    const double real = nearest_real(number);
    if (std::isinf(real)) fail("int too large to convert to float");
    return real;
}

Value calculate_numbers(ph_operator operation, const Value& a, const Value& b) {
    if (operation >= PH_DIVIDE && operation <= PH_MODULO && !truth(b)) {
        fail("{} by zero", operation == PH_MODULO ? "modulo" : "division");
    }
    if (needs_reals(operation, a, b)) {
        return Value::of_real(calculate_reals(operation, to_real(a), to_real(b)));
    }
    int64_t result = 0;
    if (is_small_integer(a) && is_small_integer(b) &&
        calculate_small(operation, a.integer(), b.integer(), result)) {
        return Value::of_integer(result);
    }
    return calculate_integers(operation, a, b);
}

Value parse_integer(std::string_view digits, int base) {
    if (base < 0 || base == 1 || base > 36) fail("int() base must be >= 2 and <= 36, or 0");
    if (base != 0) {
        int64_t number = 0;
        const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number, base);
        if (error == std::errc() && end == digits.end()) return Value::of_integer(number);
    }
    Value integer = parse_literal(normalise_number(digits), base);
    if (integer.is_absent()) {
        fail("invalid literal for int() with base {}: {}", base,
             repr(Value::of_text(digits.substr(0, character_offset(digits, 200)))));
    }
    return integer;
}

}  // namespace host
