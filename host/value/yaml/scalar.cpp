#include "host/value/yaml/scalar.hpp"

#include <algorithm>
#include <optional>

#include "host/support/base64.hpp"
#include "host/support/error.hpp"
#include "host/value/arithmetic.hpp"
#include "host/value/text/scanner.hpp"
#include "host/value/time/time.hpp"

namespace host {
namespace {

constexpr std::string_view blanks = " \t";

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), text) != words.end();
}

bool skip_sign(Scanner& in) { return in.skip('-') || in.skip('+'); }

std::string_view take_grouped_digits(Scanner& in) {
    return in.take_while([](char c) { return is_ascii_digit(c) || c == '_'; });
}

bool take_number(Scanner& in, int64_t& number, size_t fewest_digits, size_t most_digits) {
    const std::string_view digits = in.take_digits(most_digits);
    number = decimal_value(digits);
    return digits.size() >= fewest_digits;
}

bool is_run_of(Scanner in, std::string_view set) {
    return !in.take_run(set).empty() && in.at_end();
}

/// What follows the point.
ScalarType fraction_type(Scanner in, bool may_have_exponent) {
    take_grouped_digits(in);
    const bool is_real = in.at_end() || (may_have_exponent && (in.skip('e') || in.skip('E')) &&
                                         skip_sign(in) && is_run_of(in, "0123456789"));
    return is_real ? ScalarType::real : ScalarType::text;
}

ScalarType number_type(std::string_view text) {
    const auto integer_if = [](bool is) { return is ? ScalarType::integer : ScalarType::text; };
    Scanner in{text};
    const bool has_sign = skip_sign(in);
    if (in.skip('.')) {
        if (is_one_of(in.rest, {"inf", "Inf", "INF"})) return ScalarType::real;
        if (has_sign || in.at_end()) return ScalarType::text;
        if (is_one_of(in.rest, {"nan", "NaN", "NAN"})) return ScalarType::real;
        return is_ascii_digit(in.rest[0]) ? fraction_type(in, true) : ScalarType::text;
    }
    const std::string_view whole = take_grouped_digits(in);
    if (whole.empty() || whole[0] == '_') return ScalarType::text;
    if (whole == "0" && in.skip('b')) return integer_if(is_run_of(in, "01_"));
    if (whole == "0" && in.skip('x')) {
        return integer_if(is_run_of(in, "0123456789abcdefABCDEF_"));
    }
    bool is_base_60 = false;
    for (; in.skip(':'); is_base_60 = true) {
        int64_t part = 0;
        if (!take_number(in, part, 1, 2) || part >= 60) return ScalarType::text;
    }
    if (in.skip('.')) return fraction_type(in, !is_base_60);
    if (!in.at_end()) return ScalarType::text;
    return integer_if(whole[0] != '0' || (!is_base_60 && whole.find_first_of("89") == whole.npos));
}

struct Timestamp : Civil {
    bool has_time = false;
    int32_t zone = PH_NO_ZONE;
};

bool take_zone(Scanner& in, int32_t& zone) {
    if (in.at_end()) return true;
    in.take_run(blanks);
    int64_t hours = 0;
    int64_t minutes = 0;
    const int sign = in.rest.starts_with('-') ? -1 : 1;
    const bool is_zone = in.skip('Z') || (skip_sign(in) && take_number(in, hours, 1, 2) &&
                                          (!in.skip(':') || take_number(in, minutes, 2, 2)));
    zone = sign * static_cast<int32_t>(hours * 3600 + minutes * 60);
    return is_zone && in.at_end();
}

std::optional<Timestamp> scan_timestamp(std::string_view text) {
    Scanner in{text};
    Timestamp stamp;
    if (!(take_number(in, stamp.year, 4, 4) && in.skip('-') && take_number(in, stamp.month, 1, 2) &&
          in.skip('-') && take_number(in, stamp.day, 1, 2))) {
        return std::nullopt;
    }
    if (in.at_end()) return stamp;
    stamp.has_time = (in.skip('T') || in.skip('t') || !in.take_run(blanks).empty()) &&
                     take_number(in, stamp.hour, 1, 2) && in.skip(':') &&
                     take_number(in, stamp.minute, 2, 2) && in.skip(':') &&
                     take_number(in, stamp.second, 2, 2);
    if (in.skip('.')) {
        stamp.microsecond = millionths(in.take_digits());
    }
    if (!stamp.has_time || !take_zone(in, stamp.zone)) return std::nullopt;
    return stamp;
}

bool is_timestamp(std::string_view text) {
    constexpr size_t date_size = 10;  // a date alone needs all its digits
    return text.size() >= date_size && text[4] == '-' && scan_timestamp(text);
}

Value timestamp_value(std::string_view text) {
    const std::optional<Timestamp> stamp = scan_timestamp(text);
    if (!stamp) fail("'{}' is not a timestamp", text);
    return stamp->has_time ? make_datetime(*stamp, stamp->zone) : make_date(*stamp);
}

std::string lowered_without_underscores(std::string_view text) {
    std::string plain;
    for (const char c : text) {
        if (c != '_') plain += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return plain;
}

/// 1:30 is 90. A single part is just itself.
template <class ReadPart>
Value base_60(std::string_view text, ReadPart read_part) {
    size_t end = text.find(':');
    Value sum = read_part(text.substr(0, end));
    while (end != text.npos) {
        text.remove_prefix(end + 1);
        end = text.find(':');
        sum = calculate(PH_ADD, calculate(PH_MULTIPLY, sum, Value::of_integer(60)),
                        read_part(text.substr(0, end)));
    }
    return sum;
}

Value unsigned_integer(std::string_view digits) {
    if (digits.starts_with("0b")) return parse_integer(digits.substr(2), 2);
    if (digits.starts_with("0x")) return parse_integer(digits.substr(2), 16);
    if (digits.starts_with('0')) return parse_integer(digits, 8);
    return base_60(digits, [](std::string_view part) { return parse_integer(part); });
}

Value unsigned_real(std::string_view digits) {
    if (digits == ".inf" || digits == ".nan") digits.remove_prefix(1);
    return base_60(digits,
                   [](std::string_view part) { return Value::of_real(decimal_real(part)); });
}

Value signed_number(std::string_view text, Value (*read_unsigned)(std::string_view)) {
    const std::string plain = lowered_without_underscores(text);
    Scanner in{plain};
    skip_sign(in);
    const Value magnitude = read_unsigned(in.rest);
    return plain.starts_with('-') ? negate(magnitude) : magnitude;
}

Value boolean_value(std::string_view text) {
    const std::string word = lowered_without_underscores(text);
    const bool truth = is_one_of(word, {"true", "yes", "on"});
    if (!truth && !is_one_of(word, {"false", "no", "off"})) fail("'{}' is not a boolean", text);
    return Value::of_boolean(truth);
}

Value binary_value(std::string_view text) {
    const std::optional<std::string> bytes = decode_base64(text);
    if (!bytes) fail("!!binary needs base64 text");
    return Value::of_bytes(*bytes);
}

}  // namespace

ScalarType plain_scalar_type(std::string_view text) {
    if (text.empty()) return ScalarType::null;
    const char first = text[0];
    if (is_ascii_digit(first) || first == '-' || first == '+' || first == '.') {
        return is_timestamp(text) ? ScalarType::timestamp : number_type(text);
    }
    const auto type_if = [&](ScalarType type, std::initializer_list<std::string_view> words) {
        return is_one_of(text, words) ? type : ScalarType::text;
    };
    switch (first) {
        case 't':
        case 'T': return type_if(ScalarType::boolean, {"true", "True", "TRUE"});
        case 'f':
        case 'F': return type_if(ScalarType::boolean, {"false", "False", "FALSE"});
        case 'y':
        case 'Y': return type_if(ScalarType::boolean, {"yes", "Yes", "YES"});
        case 'o':
        case 'O': return type_if(ScalarType::boolean, {"on", "On", "ON", "off", "Off", "OFF"});
        case 'n':
        case 'N':
            return text.size() == 2 ? type_if(ScalarType::boolean, {"no", "No", "NO"})
                                    : type_if(ScalarType::null, {"null", "Null", "NULL"});
        case '~': return type_if(ScalarType::null, {"~"});
        case '<': return type_if(ScalarType::merge, {"<<"});
        case '=': return type_if(ScalarType::value, {"="});
        default: return ScalarType::text;
    }
}

Value scalar_value(ScalarType type, std::string_view text) {
    switch (type) {
        case ScalarType::text: return Value::of_text(text);
        case ScalarType::null: return {};
        case ScalarType::boolean: return boolean_value(text);
        case ScalarType::integer: return signed_number(text, unsigned_integer);
        case ScalarType::real: return signed_number(text, unsigned_real);
        case ScalarType::timestamp: return timestamp_value(text);
        case ScalarType::binary: return binary_value(text);
        default: fail("'{}' is reserved for keys, and needs quotes to be text", text);
    }
}

}  // namespace host
