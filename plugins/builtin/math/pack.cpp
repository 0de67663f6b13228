// Filters on numbers. Powers and logarithms fail where those of Python's math module do.
#include <cmath>
#include <plugin_host/pack.hpp>

#include "plugins/builtin/math/numbers.hpp"

namespace builtin {
namespace {

double logarithm_of(Value number, std::string_view what, double (*log)(double)) {
    int exponent = 0;
    // An integer may be too large for a double and still have a logarithm.
    for (; number.kind() == PH_BIG_INTEGER && Value(0x1p1023) < number; exponent += 512) {
        number = number.operate(PH_FLOOR_DIVIDE, Value(2).operate(PH_POWER, 512));
    }
    const auto real = as<double>(number, what);
    if (real <= 0) throw Error(std::string(what) + " must be greater than zero");
    if (exponent == 0) return log(real);
    int rest = 0;
    const double mantissa = std::frexp(real, &rest);
    return log(mantissa) + log(2) * (exponent + rest);
}

double logarithm(const Value& input, const Value& base) {
    if (base == 10) return logarithm_of(input, "the input", std::log10);
    if (base == 1) throw Error("base must not be 1");
    return logarithm_of(input, "the input", std::log) / logarithm_of(base, "base", std::log);
}

double power(double input, double exponent) {
    const double result = std::pow(input, exponent);
    if (std::isfinite(result) || !std::isfinite(input) || !std::isfinite(exponent)) return result;
    throw Error(std::isnan(result) || input == 0 ? "the result is not a real number"
                                                 : "the result is too large for a float");
}

double root(double input, const Value& base) {
    if (base == 2) {
        if (input < 0) throw Error("a negative number has no square root");
        return std::sqrt(input);
    }
    const auto degree = as<double>(to_float(base, base), "base");
    if (degree == 0) throw Error("base must not be 0");
    return power(input, 1 / degree);
}

}  // namespace
}  // namespace builtin

using namespace builtin;

PLUGIN_HOST_FILTERS(filter<absolute>("abs"),
                    filter<to_float>("float", arg("default") = json("0.0")),
                    filter<to_int>("int", arg("default") = 0, arg("base") = 10),
                    filter<logarithm>("log", arg("base") = json("2.718281828459045")),
                    filter<power>("pow", arg("y")), filter<root>("root", arg("base") = 2),
                    filter<round_number>("round", arg("precision") = 0, arg("method") = "common"));
