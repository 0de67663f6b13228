#include "host/value/format/percent.hpp"

#include "host/value/arithmetic.hpp"
#include "host/value/big_integer.hpp"
#include "host/value/format/spec.hpp"
#include "host/value/numbers.hpp"
#include "host/value/parameters.hpp"
#include "host/value/print.hpp"
#include "host/value/results.hpp"
#include "host/value/text/codecs.hpp"
#include "host/value/text/markup.hpp"
#include "host/value/text/scanner.hpp"
#include "host/value/text/unicode.hpp"

namespace host {
namespace {

class PercentFormatter {
public:
    PercentFormatter(const Value& pattern, const Value& values)
        : pattern_(pattern),
          values_(values),
          scanner_{pattern.text()},
          unused_(is_tuple(values) ? values.list().items() : std::span(&values, 1)) {
        out_.reserve(pattern.text().size() + sizeof(Value) * unused_.size());
    }

    Value run() {
        while (out_ += scanner_.take(scanner_.rest.find('%')), scanner_.skip('%')) {
            if (scanner_.skip('%')) {
                out_ += '%';
            } else if (!write_plain_conversion()) {
                write_conversion();
            }
            check_text_size(out_.size());
        }
        if (!unused_.empty() && !may_be_mapping())
            fail("not all arguments converted during string formatting");
        return string_like(pattern_, out_);
    }

private:
    /// Python lets a pattern ignore anything that can be subscripted, except text and tuples.
    bool may_be_mapping() const {
        if (values_.is_list())
            return values_.variant() == PH_PLAIN || values_.variant() == PH_RANGE;
        return values_.is_dict() || (values_.is_bytes() && pattern_.is_text()) ||
               (is_markup(pattern_) && values_.is_text());
    }

    const Value& next_value() {
        if (unused_.empty()) fail("not enough arguments for format string");
        return require_defined(std::exchange(unused_, unused_.subspan(1)).front());
    }

    void select_by_key() {
        if (!values_.is_dict()) fail("format requires a mapping");
        size_t size = 0;
        for (size_t depth = 1; depth > 0; ++size) {
            if (size == scanner_.rest.size()) fail("incomplete format key");
            if (scanner_.rest[size] == '(') ++depth;
            if (scanner_.rest[size] == ')') --depth;
        }
        const Value key = string_like(pattern_, scanner_.take(size).substr(0, size - 1));
        const Value* found = values_.dict().find(key);
        if (found == nullptr) fail("the dict has no key {}", repr(key));
        unused_ = {found, 1};
    }

    int64_t read_size() {
        if (!scanner_.skip('*')) return decimal_value(scanner_.take_digits());
        return std::max(integer_argument(next_value(), "the value for *"), -INT64_MAX);
    }

    FormatSpec read_spec() {
        FormatSpec spec{.align = '>'};
        while (const char flag = scanner_.take_any("-+ #0")) {
            if (flag == '-') spec.align = '<';
            if (flag == '0' && spec.align != '<') spec.align = '=';
            if (flag == '#') spec.is_alternate = true;
            if (flag == '+' || (flag == ' ' && spec.sign == 0)) spec.sign = flag;
        }
        const int64_t width = read_size();
        if (width < 0) spec.align = '<';
        spec.width = static_cast<size_t>(std::abs(width));
        if (scanner_.skip('.')) spec.precision = std::max<int64_t>(read_size(), 0);
        scanner_.take_any("hlL");
        if (scanner_.at_end()) fail("incomplete format");
        spec.type =
            scanner_.take_any(pattern_.is_bytes() ? "diuoxXeEfFgGcsrab" : "diuoxXeEfFgGcsra");
        if (spec.type == 0) {
            fail("unsupported format character {}",
                 repr(Value::of_text(scanner_.take(character_end(scanner_.rest, 0)))));
        }
        return spec;
    }

    /// Nearly all are a bare %s or %d, which need no layout.
    bool write_plain_conversion() {
        if (unused_.empty() || pattern_.is_bytes() || is_markup(pattern_)) return false;
        if (!scanner_.skip('s') && !(unused_.front().is_integer() && scanner_.skip('d')))
            return false;
        print(out_, next_value());
        return true;
    }

    void write_conversion() {
        if (scanner_.skip('(')) select_by_key();
        FormatSpec spec = read_spec();
        const Value& value = next_value();
        if (is_markup(pattern_) && std::string_view("coxX").find(spec.type) != std::string::npos) {
            fail("escaped text cannot format a value with %{}", spec.type);
        }
        if (std::string_view("csrab").find(spec.type) != std::string_view::npos) {
            if (spec.type == 'c') spec.precision = -1;
            return pattern_.is_bytes() ? write_bytes(value, spec) : write_text(value, spec);
        }
        if (spec.align == '=') spec.fill = "0";
        write_number(value, spec);
    }

    void write_number(const Value& value, const FormatSpec& spec) {
        const bool is_decimal = spec.type == 'd' || spec.type == 'i' || spec.type == 'u';
        const bool needs_integer = spec.type == 'o' || spec.type == 'x' || spec.type == 'X';
        if (!value.is_number() || (needs_integer && value.is_real())) {
            reject_argument(value, fmt::format("the value for %{}", spec.type),
                            needs_integer ? "an integer" : "a number");
        }
        if (!is_decimal && !needs_integer) return format_real(out_, to_real(value), spec);
        format_integer(out_, value.is_real() ? truncate_real(value.real()) : value, spec);
    }

    void write_text(const Value& value, const FormatSpec& spec) {
        if (spec.type == 'c') {
            const bool is_character = value.is_text() && count_characters(value.text()) == 1;
            return format_text(out_, is_character ? value.text() : character_from(value), spec);
        }
        Value text = spec.type == 's' && value.is_text()
                         ? value
                         : Value::of_text(convert_value(value, spec.type));
        if (is_markup(pattern_)) text = escape_markup(text);
        format_text(out_, text.text(), spec);
    }

    /// Goes by way of Latin-1, in which each byte is one character.
    void write_bytes(const Value& value, const FormatSpec& spec) {
        std::string text;
        if (spec.type == 'r' || spec.type == 'a') {
            text = convert_value(value, 'a');
        } else if (value.is_bytes() && (spec.type != 'c' || value.text().size() == 1)) {
            text = decode_bytes(value.text(), "latin-1", "strict");
        } else if (spec.type == 'c') {
            text = character_from(value);
        } else {
            reject_argument(value, "the value for %b", "bytes");
        }
        std::string padded;
        format_text(padded, text, spec);
        out_ += encode_text(padded, "latin-1", "strict");
    }

    const Value& pattern_;
    const Value& values_;
    Scanner scanner_;
    std::span<const Value> unused_;
    std::string out_;
};

}  // namespace

Value format_percent(const Value& pattern, const Value& values) {
    return PercentFormatter(pattern, values).run();
}

}  // namespace host
