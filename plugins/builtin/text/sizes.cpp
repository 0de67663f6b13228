// Sizes in bytes, to and from the way people write them.
#include <cmath>

#include "plugins/builtin/common/numerals.hpp"
#include "plugins/builtin/text/filters.hpp"

namespace builtin {
namespace {

/// The letter at index n stands for 1024 to the power n.
constexpr std::string_view unit_letters = "BKMGTPEZY";
constexpr size_t largest_unit = unit_letters.size() - 1;

double unit_size(size_t power, double base = 1024) {
    return std::pow(base, static_cast<double>(power));
}

Value with_unit(const char* pattern, double amount, std::string_view unit) {
    return Value(pattern).operate(PH_MODULO, Value::tuple({amount, unit}));
}

/// Takes "K", "k", "KB" and "kilobyte", or with `in_bits`, "Kb" and "kilobit".
size_t power_of_unit(std::string_view unit, bool in_bits) {
    static constexpr std::string_view prefixes[] = {"",     "kilo", "mega", "giga", "tera",
                                                    "peta", "exa",  "zeta", "yotta"};
    const size_t power = unit_letters.find(call_method(unit.substr(0, 1), "upper").to_string());
    if (unit.empty() || power == std::string_view::npos) {
        throw Error("the unit " + Value(unit).repr() + " starts with none of " +
                    std::string(unit_letters));
    }
    const std::string symbol =
        (power == 0 ? "" : std::string(1, unit_letters[power])) + (in_bits ? 'b' : 'B');
    const std::string word = std::string(prefixes[power]) + (in_bits ? "bit" : "byte");
    if (unit.size() > 1 && unit != symbol && call_method(unit, "lower") != word) {
        throw Error("the unit " + Value(unit).repr() + " must be written " + symbol + " or " +
                    word);
    }
    return power;
}

}  // namespace

Value filesizeformat(const Value& size, Truthy binary) {
    const std::optional<double> bytes = real_from(size);
    if (!bytes) throw Error("the input must be a number, not " + size.repr());
    const double base = binary ? 1024 : 1000;
    if (*bytes < base) return with_unit("%d %s", *bytes, *bytes == 1 ? "Byte" : "Bytes");
    size_t power = 1;
    while (power < largest_unit && !(*bytes < unit_size(power + 1, base))) ++power;
    const std::string letter(1, power == 1 && !binary ? 'k' : unit_letters[power]);
    return with_unit("%.1f %s", base * *bytes / unit_size(power + 1, base),
                     letter + (binary ? "iB" : "B"));
}

Value human_readable(double size, Truthy isbits, const std::optional<Text>& unit) {
    const std::string wanted = unit ? call_method(unit->value, "upper").to_string() : "";
    const auto suits = [&](size_t power) {
        return unit ? wanted == unit_letters.substr(power, 1) : size >= unit_size(power);
    };
    size_t power = largest_unit;
    while (power > 0 && !suits(power)) --power;
    if (power == 0) return with_unit("%.2f %s", size, isbits ? "bits" : "Bytes");
    return with_unit("%.2f %s", size / unit_size(power),
                     std::string{unit_letters[power], isbits ? 'b' : 'B'});
}

Value human_to_bytes(const Printed& size, std::optional<std::string_view> default_unit,
                     Truthy isbits) {
    const std::string_view text = size.text();
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789."));
    const std::optional<double> amount = digits.ends_with('.') ? std::nullopt : parse_real(digits);
    if (!amount) throw Error(size.value.repr() + " is not a size such as '1.5 GB'");
    const Value written = call_method(text.substr(digits.size()), "strip");
    const std::optional<std::string_view> unit =
        written.text().empty() ? default_unit : written.text();
    const double bytes = *amount * (unit ? unit_size(power_of_unit(*unit, isbits)) : 1);
    return truncated(std::nearbyint(bytes));
}

}  // namespace builtin
