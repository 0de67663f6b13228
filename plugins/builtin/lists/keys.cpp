#include "plugins/builtin/lists/keys.hpp"

#include "plugins/builtin/common/numerals.hpp"

namespace builtin {

AttributePath::AttributePath(const Value& attribute) {
    if (attribute.is_text()) {
        for_each_part(attribute.text(), '.', [&](std::string_view step) {
            steps_.push_back(is_digits(step) ? Value::integer_from(step) : Value(step));
        });
    } else if (!attribute.is_none()) {
        steps_.push_back(attribute);
    }
}

Value fold_case(const Value& value) {
    if (!value.is_text()) return value;
    const auto may_change = [](unsigned char c) { return c >= 0x80 || (c >= 'A' && c <= 'Z'); };
    const std::string_view text = value.text();
    return std::any_of(text.begin(), text.end(), may_change) ? call_method(value, "lower") : value;
}

}  // namespace builtin
