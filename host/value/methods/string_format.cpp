// str.format() and str.format_map().
#include "host/value/access.hpp"
#include "host/value/format/spec.hpp"
#include "host/value/methods/string.hpp"
#include "host/value/print.hpp"
#include "host/value/text/markup.hpp"
#include "host/value/text/scanner.hpp"

namespace host::methods {
namespace {

bool is_index(std::string_view name) {
    return !name.empty() && Scanner{name}.take_digits().size() == name.size();
}

Value follow_index(const Value& value, Scanner& path) {
    const std::string_view name = path.take_until("]");
    if (!path.skip(']') || name.empty()) fail("a format field has an empty or unclosed [");
    const Value key =
        is_index(name) ? Value::of_integer(decimal_value(name)) : Value::of_text(name);
    Value item = find_item(value, key);
    if (item.is_absent()) fail("a value of type '{}' has no item {}", type_name(value), repr(key));
    return item;
}

Value follow_attribute(const Value& value, Scanner& path) {
    if (!path.skip('.')) fail("only '.' or '[' may follow ']' in a format field");
    const Value name = Value::of_text(path.take_until(".["));
    Value attribute = get_attribute(value, name);
    if (attribute.is_undefined())
        fail("'{}' object has no attribute {}", type_name(value), repr(name));
    return attribute;
}

/// The name of a field ends at a `!`, `:` or `}` that is not inside square brackets.
std::string_view take_field_name(Scanner& pattern) {
    const std::string_view start = pattern.rest;
    while (pattern.take_until("[{}!:"), pattern.skip('[')) pattern.take_until("]");
    if (pattern.peek() == '{') fail("unexpected '{{' in a format field's name");
    return start.substr(0, start.size() - pattern.rest.size());
}

std::string_view take_spec(Scanner& pattern) {
    size_t size = 0;
    for (size_t depth = 1; size < pattern.rest.size(); ++size) {
        if (pattern.rest[size] == '{') ++depth;
        if (pattern.rest[size] == '}' && --depth == 0) break;
    }
    return pattern.take(size);
}

class BraceFormatter {
public:
    /// Names are looked up in `mapping`, unless it is absent.
    BraceFormatter(const Arguments& arguments, const Value& mapping, bool escapes)
        : arguments_(arguments), mapping_(mapping), escapes_(escapes) {}

    /// A specification may hold fields of its own, but theirs may not.
    std::string expand(Scanner pattern, int depth = 0) {
        if (depth > 1) fail("format fields are nested too deeply");
        std::string out;
        while (out += pattern.take_until("{}"), !pattern.at_end()) {
            const char brace = pattern.take(1)[0];
            if (pattern.skip(brace)) {
                out += brace;
            } else if (brace == '}' || pattern.at_end()) {
                fail("single '{}' encountered in format string", brace);
            } else {
                write_field(out, pattern, depth);
            }
            check_text_size(out.size());
        }
        return out;
    }

private:
    enum class Numbering : uint8_t { unknown, automatic, manual };

    void write_field(std::string& out, Scanner& pattern, int depth) {
        const std::string_view name = take_field_name(pattern);
        const bool converts = pattern.skip('!');
        const char conversion = converts ? pattern.take_any("sra") : '\0';
        if (converts && conversion == '\0')
            fail("a format field's conversion must be !s, !r or !a");
        std::string_view spec = pattern.skip(':') ? take_spec(pattern) : "";
        if (!pattern.skip('}')) fail("expected '}}' at the end of a format field");

        Value value = field_value({name});
        if (converts) value = Value::of_text(convert_value(value, conversion));
        std::string expanded;
        if (spec.find('{') != std::string_view::npos) spec = expanded = expand({spec}, depth + 1);
        if (!escapes_ || is_markup(value)) return format_value(out, value, spec);
        std::string plain;
        format_value(plain, value, spec);
        append_html_escaped(out, plain);
    }

    Value field_value(Scanner path) {
        const std::string_view name = path.take_until(".[");
        Value value = name.empty() || is_index(name) ? by_position(name) : by_name(name);
        while (!path.at_end()) {
            require_defined(value);
            value = path.skip('[') ? follow_index(value, path) : follow_attribute(value, path);
        }
        return value;
    }

    Value by_position(std::string_view digits) {
        const Numbering numbering = digits.empty() ? Numbering::automatic : Numbering::manual;
        if (numbering_ != Numbering::unknown && numbering_ != numbering) {
            fail("a format string cannot mix numbered fields with automatic ones");
        }
        numbering_ = numbering;
        const size_t index =
            digits.empty() ? next_index_++ : static_cast<size_t>(decimal_value(digits));
        if (index >= arguments_.positional.size())
            fail("format() has no argument for field {}", index);
        return arguments_.positional[index];
    }

    Value by_name(std::string_view name) const {
        for (const auto& [key, value] : arguments_.keywords) {
            if (key.text() == name) return value;
        }
        if (const Value* found = mapping_.is_dict() ? mapping_.dict().find(name) : nullptr)
            return *found;
        fail("format() has no argument for field {}", repr(Value::of_text(name)));
    }

    const Arguments& arguments_;
    const Value& mapping_;
    bool escapes_;
    Numbering numbering_ = Numbering::unknown;
    size_t next_index_ = 0;
};

Value format(const Value& self, const Arguments& arguments) {
    return string_like(
        self, BraceFormatter(arguments, Value::absent(), is_markup(self)).expand({self.text()}));
}

Value format_map(const Value& self, const Arguments& arguments) {
    const auto [mapping] = bind_arguments("format_map", arguments, {"_mapping"});
    return string_like(self, BraceFormatter({}, mapping, is_markup(self)).expand({self.text()}));
}

constexpr Method all[] = {{"format", format}, {"format_map", format_map}};

}  // namespace

constexpr Group text_format = all;

}  // namespace host::methods
