#include "host/value/text/scanner.hpp"

#include <charconv>

#include "host/support/error.hpp"

namespace host {

int64_t millionths(std::string_view digits) {
    int64_t number = decimal_value(digits.substr(0, 6));
    for (size_t places = digits.size(); places < 6; ++places) number *= 10;
    return number;
}

double decimal_real(std::string_view text) {
    double real = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), real);
    if (text.empty() || end != text.end()) fail("'{}' is not a number", text);
    // Out of range, from_chars does not say whether the number is too large or too small.
    return error == std::errc() ? real : std::strtod(std::string(text).c_str(), nullptr);
}

}  // namespace host
