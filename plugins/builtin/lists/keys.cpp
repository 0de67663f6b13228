#include "plugins/builtin/lists/keys.hpp"

#include <array>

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
