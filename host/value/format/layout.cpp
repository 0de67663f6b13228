// Writes text and numbers as a FormatSpec says.
#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdio>

#include "host/support/limits.hpp"
#include "host/value/big_integer.hpp"
#include "host/value/format/spec.hpp"
#include "host/value/print.hpp"
#include "host/value/text/unicode.hpp"

namespace host {
namespace {

/// `prefix` is a number's sign and base, which `=` keeps to the left of the fill.
void append_aligned(std::string& out, std::string_view prefix, std::string_view body,
                    const FormatSpec& spec, char align) {
    const size_t size = spec.width == 0 ? 0 : prefix.size() + count_characters(body);
    const size_t missing = spec.width - std::min(spec.width, size);
    const size_t before = align == '<' ? 0 : align == '^' ? missing / 2 : missing;
    if (align == '=') out += std::exchange(prefix, "");
    append_fill(out, spec.fill, before);
    out.append(prefix).append(body);
    append_fill(out, spec.fill, missing - before);
}

/// Zeros that pad to `width` are grouped too.
std::string group_digits(std::string_view digits, char separator, size_t group, size_t width) {
    check_text_size(width);
    std::string grouped;
    for (size_t i = 0; i < digits.size() || grouped.size() < width; ++i) {
        if (i > 0 && i % group == 0) grouped += separator;
        grouped += i < digits.size() ? digits[digits.size() - 1 - i] : '0';
    }
    return {grouped.rbegin(), grouped.rend()};
}

struct Number {
    bool is_negative;
    std::string body;
    size_t whole_digits;  ///< how much of the body is grouped
    size_t group = 3;
    std::string_view base_prefix;
};

void append_number(std::string& out, Number number, const FormatSpec& spec) {
    std::string prefix;
    if (number.is_negative || spec.sign == '+' || spec.sign == ' ')
        prefix = number.is_negative ? '-' : spec.sign;
    prefix += number.base_prefix;
    if (spec.grouping != 0 && number.whole_digits > 0) {
        const size_t others = prefix.size() + number.body.size() - number.whole_digits;
        const bool pads_with_zeros = spec.fill == "0" && spec.align == '=' && spec.width > others;
        number.body.replace(0, number.whole_digits,
                            group_digits({number.body.data(), number.whole_digits}, spec.grouping,
                                         number.group, pads_with_zeros ? spec.width - others : 0));
    }
    if (spec.type >= 'A' && spec.type <= 'Z') {
        for (std::string* part : {&prefix, &number.body}) {
            for (char& c : *part) c = c >= 'a' ? static_cast<char>(c - 'a' + 'A') : c;
        }
    }
    append_aligned(out, prefix, number.body, spec, spec.align != 0 ? spec.align : '>');
}

/// `style` is e, f or g, as in printf.
std::string real_digits(double magnitude, char style, int64_t precision, bool is_alternate) {
    check_text_size(static_cast<size_t>(precision));
    const auto places = static_cast<int>(precision);
    std::string digits(static_cast<size_t>(places) + (magnitude < 1e9 && style == 'f' ? 12 : 320),
                       '\0');
    if (is_alternate) {  // to_chars has no such form
        const char* format = style == 'e' ? "%#.*e" : style == 'f' ? "%#.*f" : "%#.*g";
        digits.resize(static_cast<size_t>(
            std::snprintf(digits.data(), digits.size(), format, places, magnitude)));
        return digits;
    }
    using std::chars_format;
    const auto format = style == 'e'   ? chars_format::scientific
                        : style == 'f' ? chars_format::fixed
                                       : chars_format::general;
    const char* end =
        std::to_chars(digits.data(), digits.data() + digits.size(), magnitude, format, places).ptr;
    digits.resize(static_cast<size_t>(end - digits.data()));
    return digits;
}

/// With no type, a real is written as by `g`, but never looks like an integer.
std::string untyped_digits(double magnitude, const FormatSpec& spec) {
    if (spec.precision < 0 || !std::isfinite(magnitude)) {
        std::string shortest = str(Value::of_real(magnitude));
        if (spec.is_alternate && shortest.find('e') == 1) shortest.insert(1, ".");
        return shortest;
    }
    const int64_t precision = std::max<int64_t>(spec.precision, 1);
    std::string digits = real_digits(magnitude, 'g', precision, spec.is_alternate);
    const size_t whole = std::min(digits.find('.'), digits.size());
    if (digits.find('e') != std::string::npos || whole + 1 < digits.size()) return digits;
    if (whole < static_cast<size_t>(precision)) return digits + ".0";
    digits = real_digits(magnitude, 'e', precision - 1, spec.is_alternate);
    if (spec.is_alternate) return digits;
    const size_t exponent = digits.find('e');
    const size_t kept = digits.find_last_not_of("0.", exponent - 1) + 1;
    return digits.substr(0, std::max<size_t>(kept, 1)) + digits.substr(exponent);
}

std::string typed_digits(double magnitude, const FormatSpec& spec) {
    const int64_t precision = spec.precision < 0 ? 6 : spec.precision;
    if (spec.type == '%')
        return real_digits(magnitude * 100, 'f', precision, spec.is_alternate) + '%';
    const char style = spec.type == 'n' ? 'g' : static_cast<char>(spec.type | 0x20);
    return real_digits(magnitude, style, precision, spec.is_alternate);
}

}  // namespace

void append_fill(std::string& out, std::string_view fill, size_t count) {
    if (count == 0) return;
    check_text_size(count);
    check_text_size(out.size() + count * fill.size());
    if (fill.size() == 1) {
        out.append(count, fill[0]);
        return;
    }
    for (size_t i = 0; i < count; ++i) out += fill;
}

void format_text(std::string& out, std::string_view text, const FormatSpec& spec) {
    if (spec.precision >= 0)
        text = text.substr(0, character_offset(text, static_cast<size_t>(spec.precision)));
    append_aligned(out, "", text, spec, spec.align != 0 ? spec.align : '<');
}

void format_integer(std::string& out, const Value& integer, const FormatSpec& spec) {
    const int base = spec.type == 'b'            ? 2
                     : spec.type == 'o'          ? 8
                     : (spec.type | 0x20) == 'x' ? 16
                                                 : 10;
    std::string digits = integer_digits(integer, base);
    if (std::cmp_greater(spec.precision, digits.size())) {
        check_text_size(static_cast<size_t>(spec.precision));
        digits.insert(0, static_cast<size_t>(spec.precision) - digits.size(), '0');
    }
    const std::string_view prefix = !spec.is_alternate || base == 10 ? ""
                                    : base == 2                      ? "0b"
                                    : base == 8                      ? "0o"
                                                                     : "0x";
    const size_t size = digits.size();
    append_number(
        out, {is_negative_integer(integer), std::move(digits), size, base == 10 ? 3U : 4U, prefix},
        spec);
}

void format_real(std::string& out, double real, const FormatSpec& spec) {
    std::string body = (spec.type == 0 ? untyped_digits : typed_digits)(std::abs(real), spec);
    const bool is_zero = body.find_first_of("123456789n") >= std::min(body.find('e'), body.size());
    const bool is_negative =
        std::signbit(real) && !std::isnan(real) && !(spec.drops_sign_of_zero && is_zero);
    const size_t whole = std::min(body.find_first_not_of("0123456789"), body.size());
    append_number(out, {is_negative, std::move(body), whole}, spec);
}

}  // namespace host
