#include "host/value/big_integer.hpp"

#include <boost/multiprecision/cpp_int.hpp>
#include <charconv>
#include <cmath>

#include "host/support/limits.hpp"
#include "host/value/object.hpp"

namespace host {
namespace {

namespace mp = boost::multiprecision;
using Number = mp::number<mp::cpp_int_backend<>, mp::et_off>;

class BigInteger final : public Object {
public:
    explicit BigInteger(Number value) : number(std::move(value)) {}
    std::string_view type_name() const override { return "int"; }
    void print(std::string& out) const override;

    const Number number;
};

size_t bit_length(const Number& number) { return number.is_zero() ? 0 : msb(abs(number)) + 1; }

void check_bits(double bits) {
    if (bits > limits::integer_bits) {
        fail("an integer may have at most {} bits", limits::integer_bits);
    }
}

void check_decimal_digits(size_t count) {
    if (count > most_decimal_digits) {
        fail("an integer in decimal may have at most {} digits", most_decimal_digits);
    }
}

Number number_of(const Value& integer) {
    if (is_small_integer(integer)) return integer.integer();
    return static_cast<const BigInteger&>(integer.object()).number;
}

Value value_of(Number number) {
    if (number >= INT64_MIN && number <= INT64_MAX) {
        return Value::of_integer(number.convert_to<int64_t>());
    }
    check_bits(static_cast<double>(bit_length(number)));
    return make_object<BigInteger, Kind::big_integer>(std::move(number));
}

std::string decimal_digits(const Number& number) {
    check_decimal_digits(bit_length(number) / 4);  // a lower bound, which spares the conversion
    std::string digits = abs(number).str();
    check_decimal_digits(digits.size());
    return digits;
}

void BigInteger::print(std::string& out) const {
    if (number.sign() < 0) out += '-';
    out += decimal_digits(number);
}

/// Rounds once: the quotient is cut to about 63 bits, of which the last records any remainder.
double nearest_quotient(const Number& a, const Number& b) {
    const int shift = static_cast<int>(bit_length(a)) - static_cast<int>(bit_length(b)) - 63;
    Number quotient;
    Number remainder;
    divide_qr(abs(a) << std::max(-shift, 0), abs(b) << std::max(shift, 0), quotient, remainder);
    const uint64_t bits = quotient.convert_to<uint64_t>() | (remainder.is_zero() ? 0U : 1U);
    const double magnitude = std::ldexp(static_cast<double>(bits), shift);
    return (a.sign() < 0) == (b.sign() < 0) ? magnitude : -magnitude;
}

Value true_divide(const Number& a, const Number& b) {
    const double quotient = nearest_quotient(a, b);
    if (std::isinf(quotient)) fail("integer division result too large for a float");
    return Value::of_real(quotient);
}

std::pair<Number, Number> floor_divide(const Number& a, const Number& b) {
    Number quotient;
    Number remainder;
    divide_qr(a, b, quotient, remainder);
    if (remainder.sign() * b.sign() < 0) return {quotient - 1, remainder + b};
    return {quotient, remainder};
}

Number power(const Number& base, const Number& exponent) {
    if (exponent.is_zero()) return 1;
    if (bit_length(base) <= 1) return bit_test(exponent, 0) ? base : abs(base);
    check_bits(static_cast<double>(bit_length(base) - 1) * nearest_quotient(exponent, 1));
    return pow(base, exponent.convert_to<unsigned>());
}

uint8_t digit_value(char digit) { return digit <= '9' ? digit - '0' : (digit | 0x20) - 'a' + 10; }

}  // namespace

Value calculate_integers(ph_operator operation, const Value& a, const Value& b) {
    const Number x = number_of(a);
    const Number y = number_of(b);
    switch (operation) {
        case PH_ADD: return value_of(x + y);
        case PH_SUBTRACT: return value_of(x - y);
        case PH_MULTIPLY: return value_of(x * y);
        case PH_DIVIDE: return true_divide(x, y);
        case PH_FLOOR_DIVIDE: return value_of(floor_divide(x, y).first);
        case PH_MODULO: return value_of(floor_divide(x, y).second);
        default: return value_of(power(x, y));
    }
}

int compare_integers(const Value& a, const Value& b) { return number_of(a).compare(number_of(b)); }

bool is_negative_integer(const Value& integer) {
    return is_small_integer(integer) ? integer.integer() < 0 : number_of(integer).sign() < 0;
}

double nearest_real(const Value& integer) {
    if (is_small_integer(integer)) return static_cast<double>(integer.integer());
    return nearest_quotient(number_of(integer), 1);
}

Value truncate_real(double real) {
    if (std::abs(real) < 0x1p63) return Value::of_integer(static_cast<int64_t>(real));
    if (!std::isfinite(real)) fail("cannot convert float {} to an integer", real);
    int exponent = 0;
    const auto mantissa = static_cast<int64_t>(std::ldexp(std::frexp(real, &exponent), 53));
    return value_of(mantissa * (Number(1) << (exponent - 53)));
}

std::string integer_digits(const Value& integer, int base) {
    if (is_small_integer(integer)) {
        const auto bits = static_cast<uint64_t>(integer.integer());
        char digits[64];
        const uint64_t magnitude = integer.integer() < 0 ? -bits : bits;
        return {digits, std::to_chars(digits, std::end(digits), magnitude, base).ptr};
    }
    if (base == 10) return decimal_digits(number_of(integer));
    std::vector<uint8_t> values;
    export_bits(number_of(integer), std::back_inserter(values),
                std::countr_zero(static_cast<unsigned>(base)));
    std::string digits;
    for (const uint8_t value : values) digits += "0123456789abcdef"[value];
    return digits;
}

Value integer_from_digits(std::string_view digits, int base, bool negative) {
    Number number;
    if (std::has_single_bit(static_cast<unsigned>(base))) {
        const int digit_bits = std::countr_zero(static_cast<unsigned>(base));
        check_bits(static_cast<double>(digits.size() - 1) * digit_bits);
        std::vector<uint8_t> values;
        for (const char digit : digits) values.push_back(digit_value(digit));
        import_bits(number, values.begin(), values.end(), digit_bits);
    } else {
        check_decimal_digits(digits.size());
        for (const char digit : digits) (number *= base) += digit_value(digit);
    }
    return value_of(negative ? -number : number);
}

}  // namespace host
