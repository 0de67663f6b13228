#include "host/value/print.hpp"

#include <fmt/compile.h>

#include <charconv>
#include <cmath>

#include "host/support/limits.hpp"
#include "host/value/named_tuple.hpp"
#include "host/value/results.hpp"
#include "host/value/text/unicode.hpp"
#include "host/value/time/time.hpp"
#include "host/value/undefined.hpp"

namespace host {
namespace {

void print_integer(std::string& out, int64_t number) {
    char digits[20];
    const char* end = std::to_chars(digits, std::end(digits), number).ptr;
    out.append(digits, static_cast<size_t>(end - digits));
}

/// fmt's shortest form takes an exponent just where Python's does.
void print_real(std::string& out, double real) {
    if (std::isnan(real)) real = std::abs(real);
    char digits[32];
    out.append(digits, fmt::format_to(digits, FMT_COMPILE("{}"), real));
    if (real == std::trunc(real) && std::abs(real) < 1e16) out += ".0";
}

void print_quoted_character(std::string& out, char32_t code, char quote, bool is_byte) {
    if (code == static_cast<char32_t>(quote) || code == '\\') {
        out += {'\\', static_cast<char>(code)};
    } else if (code >= ' ' && code < 0x7f) {
        out += static_cast<char>(code);
    } else if (code == '\n' || code == '\r' || code == '\t') {
        out += code == '\n' ? "\\n" : code == '\r' ? "\\r" : "\\t";
    } else if (is_byte || !is_printable(code)) {
        append_escaped_character(out, code);
    } else {
        append_character(out, code);
    }
}

void print_quoted(std::string& out, const Value& string) {
    const std::string_view text = string.text();
    const auto has = [&](char c) { return text.find(c) != std::string_view::npos; };
    const char quote = has('\'') && !has('"') ? '"' : '\'';
    if (is_markup(string)) out += "Markup(";
    if (string.is_bytes()) {
        out += {'b', quote};
        for (const unsigned char byte : text) print_quoted_character(out, byte, quote, true);
    } else {
        out += quote;
        for (const char32_t code : Characters(text))
            print_quoted_character(out, code, quote, false);
    }
    out += quote;
    if (is_markup(string)) out += ')';
}

void print_at(std::string& out, const Value& value, size_t depth);

void print_items(std::string& out, const List& list, std::string_view open, std::string_view close,
                 size_t depth) {
    out += open;
    const char* separator = "";
    for (const Value& item : list.items()) {
        out += std::exchange(separator, ", ");
        print_at(out, item, depth);
        check_text_size(out.size());
    }
    out += close;
}

void print_range(std::string& out, const Range& range) {
    out += range.step == 1 ? fmt::format("range({}, {})", range.start, range.stop)
                           : fmt::format("range({}, {}, {})", range.start, range.stop, range.step);
}

void print_fields(std::string& out, const TupleType& type, const List& list) {
    out += type.name;
    for (size_t i = 0; i < list.size(); ++i) {
        out += fmt::format("{}{}={}", i == 0 ? "(" : ", ", type.fields[i], repr(list.at(i)));
    }
    out += ')';
}

void print_list(std::string& out, const Value& value, size_t depth) {
    const List& list = value.list();
    if (const TupleType* type = named_tuple_type(value)) return print_fields(out, *type, list);
    switch (value.variant()) {
        case PH_TUPLE:
        case PH_GROUP: return print_items(out, list, "(", list.size() == 1 ? ",)" : ")", depth);
        case PH_RANGE: return print_range(out, static_cast<const Range&>(list));
        case PH_SET:
            return list.size() == 0 ? print_items(out, list, "set(", ")", depth)
                                    : print_items(out, list, "{", "}", depth);
        case PH_DICT_KEYS:
        case PH_DICT_VALUES:
        case PH_DICT_ITEMS: return print_items(out += type_name(value), list, "([", "])", depth);
        default: return print_items(out, list, "[", "]", depth);
    }
}

void print_dict(std::string& out, const Dict& dict, size_t depth) {
    out += '{';
    const char* separator = "";
    for (const auto& [key, value] : dict.pairs()) {
        out += std::exchange(separator, ", ");
        print_at(out, key, depth);
        out += ": ";
        print_at(out, value, depth);
        check_text_size(out.size());
    }
    out += '}';
}

void print_at(std::string& out, const Value& value, size_t depth) {
    switch (value.kind()) {
        case Kind::absent:
        case Kind::none: out += "None"; break;
        case Kind::boolean: out += value.integer() != 0 ? "True" : "False"; break;
        case Kind::omit: out += "<<Omit>>"; break;
        case Kind::integer: return print_integer(out, value.integer());
        case Kind::real: return print_real(out, value.real());
        case Kind::text:
        case Kind::bytes: return print_quoted(out, value);
        case Kind::list: return print_list(out, value, deeper(depth));
        case Kind::dict: return print_dict(out, value.dict(), deeper(depth));
        case Kind::date:
        case Kind::datetime:
        case Kind::time:
        case Kind::duration: out += time_repr(value); break;
        case Kind::undefined: throw_undefined(value);
        case Kind::big_integer:
        case Kind::object:
        case Kind::deferred: return value.object().print_repr(out);
    }
}

std::string_view list_type_name(ph_variant variant) {
    switch (variant) {
        case PH_TUPLE: return "tuple";
        case PH_GROUP: return "GroupTuple";
        case PH_RANGE: return "range";
        case PH_SET: return "set";
        case PH_DICT_KEYS: return "dict_keys";
        case PH_DICT_VALUES: return "dict_values";
        case PH_DICT_ITEMS: return "dict_items";
        default: return "list";
    }
}

}  // namespace

void print(std::string& out, const Value& value) {
    if (value.is_text()) {
        out += value.text();
    } else if (value.is_integer()) {
        print_integer(out, value.integer());
    } else if (is_temporal(value)) {
        out += time_str(value);
    } else if (value.kind() == Kind::object) {
        value.object().print(out);
    } else {
        print_at(out, value, 0);
    }
}

void print_repr(std::string& out, const Value& value) { print_at(out, value, 0); }

std::string str(const Value& value) {
    std::string text;
    print(text, value);
    return text;
}

std::string repr(const Value& value) {
    std::string text;
    print_repr(text, value);
    return text;
}

std::string_view type_name(const Value& value) {
    switch (value.kind()) {
        case Kind::absent:
        case Kind::none: return "NoneType";
        case Kind::boolean: return "bool";
        case Kind::integer: return "int";
        case Kind::real: return "float";
        case Kind::text: return is_markup(value) ? "Markup" : "str";
        case Kind::bytes: return "bytes";
        case Kind::list: return list_type_name(value.variant());
        case Kind::dict: return "dict";
        case Kind::date: return "date";
        case Kind::datetime: return "datetime";
        case Kind::time: return "time";
        case Kind::duration: return "timedelta";
        case Kind::omit: return "_OmitType";
        default: return value.object().type_name();
    }
}

}  // namespace host
