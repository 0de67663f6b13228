#include "plugins/builtin/math/numbers.hpp"

#include <cmath>

#include "plugins/builtin/common/kinds.hpp"
#include "plugins/builtin/common/numerals.hpp"

namespace builtin {
namespace {

/// Rounding a double to more places than these changes nothing, and to fewer leaves zero.
constexpr int most_places = 323;
constexpr int fewest_places = -308;

std::string fixed_notation(double number, int places) {
    char digits[most_places - fewest_places + 8];
    const auto written = std::to_chars(std::begin(digits), std::end(digits), number,
                                       std::chars_format::fixed, places);
    return {digits, written.ptr};
}

Value bytes_as_text(const Value& input) { return input.is_bytes() ? Value(input.text()) : input; }

/// int(text, base). Empty where Python raises ValueError.
std::optional<Value> parse_integer(std::string_view text, int base) {
    if (base == 10) {
        int64_t number = 0;
        const auto read = std::from_chars(text.begin(), text.end(), number);
        if (read.ec == std::errc() && read.ptr == text.end()) return number;
        // A failure in the host is slow, so spare it the words and the decimals.
        const auto rules_out = [](unsigned char c) { return c == '.' || (c > '_' && c < 0x80); };
        if (text.empty() || std::any_of(text.begin(), text.end(), rules_out)) return std::nullopt;
    }
    try {
        return Value::integer_from(text, base);
    } catch (const HostFailure&) {
        recover();
        return std::nullopt;
    }
}

void refuse_missing_else(const Value& input) {
    if (is_missing_else(input)) throw Error("the input is an inline `if` that lacks an `else`");
}

/// To a multiple of 10 ** zeros. A tie goes to the even multiple.
Value round_integer(const Value& number, const Value& zeros) {
    const Value unit = Value(10).operate(PH_POWER, zeros);
    Value units = number.operate(PH_FLOOR_DIVIDE, unit);
    const Value twice_the_rest = number.operate(PH_MODULO, unit).operate(PH_MULTIPLY, 2);
    if (unit < twice_the_rest || (unit == twice_the_rest && units.operate(PH_MODULO, 2).truth())) {
        units = units.operate(PH_ADD, 1);
    }
    return units.operate(PH_MULTIPLY, unit);
}

/// Scaling is off by far less than the margin, so away from a tie it picks the right digits.
/// Dividing two exact numbers then rounds as reading those digits would.
std::optional<double> round_clear_case(double number, int64_t places) {
    constexpr double scales[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
    if (places < 0 || places >= std::ssize(scales)) return std::nullopt;
    const double scaled = number * scales[places];
    const double nearest = std::nearbyint(scaled);
    if (std::abs(scaled) >= 1e12 || std::abs(scaled - nearest) > 0.499) return std::nullopt;
    return nearest / scales[places];
}

/// Goes by the exact value of the double, so 2.675 becomes 2.67.
double round_real(double number, int64_t places) {
    if (!std::isfinite(number) || places > most_places) return number;
    if (places < fewest_places) return std::copysign(0.0, number);
    if (const auto quick = round_clear_case(number, places)) return *quick;
    if (places >= 0) {
        const std::string digits = fixed_notation(number, static_cast<int>(places));
        std::from_chars(digits.data(), digits.data() + digits.size(), number);
        return number;
    }
    // Any fraction counts as one tenth, which is enough to break a tie.
    const double size = std::abs(number);
    const Value tenths =
        truncated(size).operate(PH_MULTIPLY, 10).operate(PH_ADD, size != std::floor(size));
    return std::copysign(round_integer(tenths, 1 - places).operate(PH_DIVIDE, 10).real(), number);
}

Value round_to_nearest(const Value& number, const Value& precision) {
    const auto places = as<std::optional<int64_t>>(precision, "precision");
    if (number.is_real()) {
        if (!places) return truncated(std::nearbyint(number.real()));
        return round_real(number.real(), *places);
    }
    if (places.value_or(0) >= 0) return number.operate(PH_ADD, 0);
    return round_integer(number, absolute(precision));
}

Value round_up_or_down(const Value& number, const Value& precision, bool up) {
    if (!precision.is_number())
        throw Error("precision must be a number, not " + precision.type_name());
    const Value scale = Value(10).operate(PH_POWER, precision);
    Value scaled = number.operate(PH_MULTIPLY, scale);
    if (scaled.is_real())
        scaled = truncated(up ? std::ceil(scaled.real()) : std::floor(scaled.real()));
    return scaled.operate(PH_DIVIDE, scale);
}

}  // namespace

Value to_int(const Value& input, const Value& fallback, const Value& base) {
    if (input.is_real()) return std::isnan(input.real()) ? fallback : truncated(input.real());
    if (input.is_number()) return input.is_boolean() ? Value(input.integer()) : input;
    refuse_missing_else(input);
    const Value text = bytes_as_text(input);
    if (!text.is_text()) return fallback;
    if (input.is_bytes() || Convert<int>::accepts(base)) {
        const int radix = input.is_bytes() ? 10 : Convert<int>::from(base);
        if (const auto number = parse_integer(text.text(), radix)) return *number;
    }
    const auto real = parse_real(text);
    return real && std::isfinite(*real) ? truncated(*real) : fallback;
}

Value to_float(const Value& input, const Value& fallback) {
    if (input.is_number()) return as<double>(input, "the input");
    refuse_missing_else(input);
    const Value text = bytes_as_text(input);
    const auto real = text.is_text() ? parse_real(text) : std::nullopt;
    return real ? Value(*real) : fallback;
}

Value absolute(const Value& input) {
    if (input.is_real()) return std::abs(input.real());
    if (!input.is_number() && input.kind() != PH_DURATION) {
        throw Error("the input must be a number or a duration, not " + input.type_name());
    }
    const bool negative = input.kind() == PH_BIG_INTEGER ? input < 0 : input.integer() < 0;
    return input.operate(PH_MULTIPLY, negative ? -1 : 1);
}

Value round_number(const Value& input, const Value& precision, std::string_view method) {
    if (!input.is_number()) throw Error("the input must be a number, not " + input.type_name());
    if (method == "common") return round_to_nearest(input, precision);
    if (method != "ceil" && method != "floor") throw Error("method must be common, ceil or floor");
    return round_up_or_down(input, precision, method == "ceil");
}

}  // namespace builtin
