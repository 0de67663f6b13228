// How one value is laid out, for both `%` and str.format().
#pragma once

#include "host/value/value.hpp"

namespace host {

/// The parts of Python's format specification. A part that is zero was left out.
struct FormatSpec {
    std::string_view fill = " ";
    char align = 0;     ///< < > ^ =
    char sign = 0;      ///< + - or a space
    char grouping = 0;  ///< , or _
    char type = 0;
    bool drops_sign_of_zero = false;
    bool is_alternate = false;
    size_t width = 0;
    int64_t precision = -1;  ///< for an integer, the fewest digits
};

void append_fill(std::string& out, std::string_view fill, size_t count);

void format_text(std::string& out, std::string_view text, const FormatSpec& spec);
/// `spec.type` is one of b, o, x and X, or else the digits are decimal.
void format_integer(std::string& out, const Value& integer, const FormatSpec& spec);
/// `spec.type` is one of e, E, f, F, g, G, n and %, or left out.
void format_real(std::string& out, double real, const FormatSpec& spec);

/// Python's format(value, spec).
void format_value(std::string& out, const Value& value, std::string_view spec);
/// str(), repr() or ascii(), for the letters s, r and a.
std::string convert_value(const Value& value, char conversion);
/// The character that has this code.
std::string character_from(const Value& code);

}  // namespace host
