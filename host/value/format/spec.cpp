// Reads a format specification, and holds it to the type of the value.
#include "host/value/format/spec.hpp"

#include "host/value/big_integer.hpp"
#include "host/value/numbers.hpp"
#include "host/value/parameters.hpp"
#include "host/value/print.hpp"
#include "host/value/text/scanner.hpp"
#include "host/value/text/unicode.hpp"
#include "host/value/time/time.hpp"

namespace host {
namespace {

bool is_one_of(char type, std::string_view types) {
    return types.find(type) != std::string_view::npos;
}

void check_grouping(const FormatSpec& spec) {
    if (spec.grouping == 0 || spec.type == 0 || is_one_of(spec.type, "deEfFgG%")) return;
    if (spec.grouping == '_' && is_one_of(spec.type, "boxX")) return;
    fail("cannot specify '{}' with '{}'", spec.grouping, spec.type);
}

FormatSpec parse_spec(std::string_view text, bool for_number) {
    constexpr std::string_view aligns = "<>^=";
    FormatSpec spec;
    Scanner scanner{text};
    const size_t first_size = character_end(text, 0);
    const bool has_fill = first_size < text.size() && is_one_of(text[first_size], aligns);
    if (has_fill) spec.fill = scanner.take(first_size);
    spec.align = scanner.take_any(aligns);
    spec.sign = scanner.take_any("+- ");
    spec.drops_sign_of_zero = scanner.skip('z');
    spec.is_alternate = scanner.skip('#');
    if (!has_fill && scanner.skip('0')) {
        spec.fill = "0";
        if (spec.align == 0 && for_number) spec.align = '=';
    }
    spec.width = static_cast<size_t>(decimal_value(scanner.take_digits()));
    spec.grouping = scanner.take_any(",_");
    if (scanner.skip('.')) {
        const std::string_view digits = scanner.take_digits();
        if (digits.empty()) fail("format specifier missing precision");
        spec.precision = decimal_value(digits);
    }
    spec.type = scanner.take_any("sbcdoxXneEfFgG%");
    if (!scanner.at_end()) fail("invalid format specifier {}", repr(Value::of_text(text)));
    check_grouping(spec);
    return spec;
}

bool try_text(std::string& out, std::string_view text, const FormatSpec& spec) {
    const bool suits = (spec.type == 0 || spec.type == 's') && spec.sign == 0 &&
                       spec.grouping == 0 && !spec.is_alternate && !spec.drops_sign_of_zero &&
                       spec.align != '=';
    if (suits) format_text(out, text, spec);
    return suits;
}

bool try_integer(std::string& out, const Value& integer, FormatSpec spec) {
    if (spec.precision >= 0 || spec.drops_sign_of_zero || spec.type == 's') return false;
    if (spec.type != 'c') {
        format_integer(out, integer, spec);
        return true;
    }
    spec.type = 's';
    if (spec.align == 0 || spec.align == '=') spec.align = '>';
    return try_text(out, character_from(integer), spec);
}

bool try_number(std::string& out, const Value& number, const FormatSpec& spec) {
    if (!number.is_real() && !is_one_of(spec.type, "eEfFgG%"))
        return try_integer(out, number, spec);
    if (is_one_of(spec.type, "sbcdoxX")) return false;
    format_real(out, to_real(number), spec);
    return true;
}

}  // namespace

void format_value(std::string& out, const Value& value, std::string_view spec) {
    if (spec.empty()) return print(out, value);
    if (is_temporal(value) && value.kind() != Kind::duration) {
        out += format_time(value, spec);
        return;
    }
    if (value.is_text() && try_text(out, value.text(), parse_spec(spec, false))) return;
    if (value.is_number() && try_number(out, value, parse_spec(spec, true))) return;
    fail("the format specifier {} does not suit a value of type '{}'", repr(Value::of_text(spec)),
         type_name(require_defined(value)));
}

std::string convert_value(const Value& value, char conversion) {
    if (conversion == 's') return str(value);
    std::string quoted = repr(value);
    if (conversion == 'r') return quoted;
    std::string ascii;
    for (const char32_t code : Characters(quoted)) {
        (code < 0x80 ? append_character : append_escaped_character)(ascii, code);
    }
    return ascii;
}

std::string character_from(const Value& code) {
    std::string character;
    append_character(character, checked_character(integer_argument(code, "a character's code")));
    return character;
}

}  // namespace host
