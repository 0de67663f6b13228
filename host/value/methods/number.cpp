// The methods and properties of integers and reals.
#include <algorithm>
#include <charconv>
#include <cmath>

#include "host/value/access.hpp"
#include "host/value/arithmetic.hpp"
#include "host/value/big_integer.hpp"
#include "host/value/compare.hpp"
#include "host/value/methods/string.hpp"
#include "host/value/print.hpp"

namespace host::methods {
namespace {

Value power_of_two(int64_t exponent) {
    return calculate(PH_POWER, Value::of_integer(2), Value::of_integer(exponent));
}

Value conjugate(const Value& self, const Arguments& arguments) {
    expect_no_arguments("conjugate", arguments);
    return unary_plus(self);
}

Value is_integer(const Value& self, const Arguments& arguments) {
    expect_no_arguments("is_integer", arguments);
    return Value::of_boolean(!self.is_real() || std::fmod(self.real(), 1) == 0);
}

Value as_integer_ratio(const Value& self, const Arguments& arguments) {
    expect_no_arguments("as_integer_ratio", arguments);
    if (!self.is_real()) return fresh_list({unary_plus(self), Value::of_integer(1)}, PH_TUPLE);
    double scaled = self.real();
    int64_t doublings = 0;
    for (; std::isfinite(scaled) && scaled != std::trunc(scaled); scaled *= 2) ++doublings;
    return fresh_list({truncate_real(scaled), power_of_two(doublings)}, PH_TUPLE);
}

Value bit_length(const Value& self, const Arguments& arguments) {
    expect_no_arguments("bit_length", arguments);
    return of_size(truth(self) ? integer_digits(self, 2).size() : 0);
}

Value bit_count(const Value& self, const Arguments& arguments) {
    expect_no_arguments("bit_count", arguments);
    const std::string bits = integer_digits(self, 2);
    return Value::of_integer(std::count(bits.begin(), bits.end(), '1'));
}

/// Puts big-endian bytes in the given order, or the other way round.
std::string in_byte_order(std::string_view bytes, const Value& order) {
    const std::string_view name = order.is_absent() ? "big" : text_argument(order, "byteorder");
    if (name == "little") return {bytes.rbegin(), bytes.rend()};
    if (name != "big") fail("byteorder must be either 'little' or 'big'");
    return std::string(bytes);
}

Value call_bytes_method(const Value& bytes, std::string_view name,
                        std::span<const Value> arguments) {
    return find_method(bytes, Value::of_text(name))->call(bytes, {.positional = arguments});
}

Value to_bytes(const Value& self, const Arguments& arguments) {
    const auto [length, order, is_signed] =
        bind_arguments("to_bytes", arguments, {"length", "byteorder", "signed"}, 0);
    const int64_t size = integer_argument(length, "length", 1);
    if (size < 0) fail("length must not be negative");
    check_text_size(static_cast<size_t>(size));
    const Value range = power_of_two(8 * size);
    const Value shift =
        calculate(PH_FLOOR_DIVIDE, truth(is_signed) ? range : of_size(0), of_size(2));
    const Value moved = calculate(PH_ADD, self, shift);
    if (is_negative_integer(moved) || compare_integers(moved, range) >= 0) {
        fail("the integer does not fit {} {} byte(s)", size,
             truth(is_signed) ? "signed" : "unsigned");
    }
    // Adding the range gives a leading 1, and so keeps the zeros after it.
    const Value marked = calculate(PH_ADD, range, calculate(PH_MODULO, self, range));
    const Value digits = Value::of_text(integer_digits(marked, 16).substr(1));
    const Value bytes = call_bytes_method(Value::of_bytes(""), "fromhex", {&digits, 1});
    return Value::of_bytes(in_byte_order(bytes.text(), order));
}

Value from_bytes(const Value& /*self*/, const Arguments& arguments) {
    const auto [source, order, is_signed] =
        bind_arguments("from_bytes", arguments, {"bytes", "byteorder", "signed"}, 1);
    if (source.is_text()) reject_argument(source, "the argument to from_bytes()", "bytes");
    const Value given = bytes_of(elements(source).list().items());
    const Value bytes = Value::of_bytes(in_byte_order(given.text(), order));
    if (!truth(bytes)) return of_size(0);
    const Value digits = call_bytes_method(bytes, "hex", {});
    Value number = integer_from_digits(digits.text(), 16, false);
    if (!truth(is_signed) || is_ascii(bytes.text()[0])) return number;
    return calculate(PH_SUBTRACT, number,
                     power_of_two(8 * static_cast<int64_t>(bytes.text().size())));
}

Value hex(const Value& self, const Arguments& arguments) {
    expect_no_arguments("hex", arguments);
    if (!std::isfinite(self.real())) return Value::of_text(str(self));
    char digits[32];
    const int size =
        std::snprintf(digits, sizeof digits, "%.*a", self.real() == 0 ? 1 : 13, self.real());
    return Value::of_text({digits, static_cast<size_t>(size)});
}

Value fromhex(const Value& /*self*/, const Arguments& arguments) {
    const auto [string] = bind_arguments("fromhex", arguments, {"_string"});
    std::string text = normalise_number(text_argument(string, "the argument to fromhex()"));
    const size_t sign = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    if (text.find_first_of("xXiInN") == std::string::npos) text.insert(sign, "0x");
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    if (end != text.data() + text.size()) fail("invalid hexadecimal floating-point string");
    return Value::of_real(number);
}

constexpr Method of_integers[] = {
    {"conjugate", conjugate},   {"is_integer", is_integer}, {"as_integer_ratio", as_integer_ratio},
    {"bit_length", bit_length}, {"bit_count", bit_count},   {"to_bytes", to_bytes},
    {"from_bytes", from_bytes},
};

constexpr Method of_reals[] = {
    {"conjugate", conjugate},
    {"is_integer", is_integer},
    {"as_integer_ratio", as_integer_ratio},
    {"hex", hex},
    {"fromhex", fromhex},
};

}  // namespace

Value number_property(const Value& self, std::string_view name) {
    if (name == "real") return unary_plus(self);
    if (name == "imag") return self.is_real() ? Value::of_real(0) : of_size(0);
    if (self.is_real()) return Value::absent();
    if (name == "numerator") return unary_plus(self);
    return name == "denominator" ? of_size(1) : Value::absent();
}

constexpr Group integer = of_integers;
constexpr Group real = of_reals;

}  // namespace host::methods
