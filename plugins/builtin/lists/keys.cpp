#include "plugins/builtin/lists/keys.hpp"

#include <array>

#include "plugins/builtin/common/numerals.hpp"

namespace builtin {

AttributePath::AttributePath(const Value& attribute) {
    if (!attribute.is_text()) {
        first_step_ = attribute;
        return;
    }
    for_each_part(attribute.text(), '.', [&](std::string_view name) {
        Value& step = first_step_.is_none() ? first_step_ : later_steps_.emplace_back();
        if (is_digits(name)) {
            step = Value::integer_from(name);
        } else {
            step = name.size() == attribute.text().size() ? attribute : Value(name);
        }
    });
}

Value AttributePath::follow_or(const Value& item, const Value& fallback) const {
    if (first_step_.is_none()) return item;
    const auto defined = [&](const Value& value) {
        return value.is_undefined() ? fallback : value;
    };
    Value found = defined(item.subscript(first_step_));
    for (const Value& step : later_steps_) found = defined(found.subscript(step));
    return found;
}

Value fold_case(const Value& value) {
    using Bytes [[gnu::vector_size(sizeof(Value))]] = signed char;
    if (!value.is_text()) return value;
    if (value.raw().form != PH_STORED) {
        // Short text lies in the value itself, and no other byte of it looks like a letter.
        const auto bytes = std::bit_cast<Bytes>(value);
        const auto words = std::bit_cast<std::array<uint64_t, 2>>(value);
        if (((words[0] | words[1]) & 0x8080808080808080U) == 0) {
            return std::bit_cast<Value>(bytes | ((bytes >= 'A') & (bytes <= 'Z') & ('a' - 'A')));
        }
    }
    const auto may_change = [](unsigned char c) { return c >= 0x80 || (c >= 'A' && c <= 'Z'); };
    const std::string_view text = value.text();
    return std::any_of(text.begin(), text.end(), may_change) ? call_method(value, "lower") : value;
}

}  // namespace builtin
