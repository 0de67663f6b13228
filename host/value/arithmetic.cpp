#include "host/value/arithmetic.hpp"

#include <algorithm>

#include "host/support/limits.hpp"
#include "host/value/big_integer.hpp"
#include "host/value/copy_mark.hpp"
#include "host/value/format/percent.hpp"
#include "host/value/numbers.hpp"
#include "host/value/print.hpp"
#include "host/value/results.hpp"
#include "host/value/sets.hpp"
#include "host/value/text/markup.hpp"
#include "host/value/time/time.hpp"
#include "host/value/undefined.hpp"

namespace host {
namespace {

bool is_sequence(const Value& value) {
    return is_string(value) ||
           (value.is_list() && (value.variant() == PH_PLAIN || is_tuple(value)));
}

Value list_like(const Value& model, std::vector<Value> items) {
    return fresh_list(std::move(items), is_tuple(model) ? PH_TUPLE : PH_PLAIN);
}

Value join_strings(const Value& a, const Value& b) {
    const size_t size = a.text().size() + b.text().size();
    return build_string_like(
        a, size, [&](char* out) { b.text().copy(out + a.text().copy(out, size), size); });
}

void append_items(std::vector<Value>& items, const List& list) {
    const bool is_from_variable = list.frozen || list.is_lazy();
    const Items added = list.items();
    const auto first = items.insert(items.end(), added.begin(), added.end());
    if (is_from_variable) std::for_each(first, items.end(), separate_item);
}

Value join_lists(const Value& a, const Value& b) {
    const size_t size = a.list().size() + b.list().size();
    check_list_size(size);
    std::vector<Value> items;
    items.reserve(size);
    append_items(items, a.list());
    append_items(items, b.list());
    return list_like(a, std::move(items));
}

Value concatenate(const Value& a, const Value& b) {
    if (!is_sequence(a) || !is_sequence(b) || a.kind() != b.kind() || is_tuple(a) != is_tuple(b)) {
        return Value::absent();
    }
    if (a.is_list()) return join_lists(a, b);
    if (is_markup(a) || is_markup(b)) return join_strings(escape_markup(a), escape_markup(b));
    return join_strings(a, b);
}

size_t repeated_size(size_t size, int64_t times) {
    size_t total = 0;
    return __builtin_mul_overflow(size, std::max<int64_t>(times, 0), &total) ? SIZE_MAX : total;
}

Value repeat(const Value& sequence, const Value& times) {
    if (!is_sequence(sequence) || !is_small_integer(times)) return Value::absent();
    if (is_string(sequence)) {
        const size_t size = repeated_size(sequence.text().size(), times.integer());
        check_text_size(size);
        std::string text(sequence.text().substr(0, size));
        text.reserve(size);
        while (text.size() < size) text.append(text, 0, size - text.size());
        return string_like(sequence, text);
    }
    const size_t size = repeated_size(sequence.list().size(), times.integer());
    check_list_size(size);
    std::vector<Value> items;
    items.reserve(size);
    while (items.size() < size) append_items(items, sequence.list());
    return list_like(sequence, std::move(items));
}

/// Absent when the operands do not suit the operator.
Value calculate_others(ph_operator operation, const Value& a, const Value& b) {
    if (operation == PH_MODULO && is_string(a)) return format_percent(a, b);
    if (is_temporal(a) || is_temporal(b)) return calculate_times(operation, a, b);
    if (operation == PH_ADD) return concatenate(a, b);
    if (operation == PH_MULTIPLY) return a.is_number() ? repeat(b, a) : repeat(a, b);
    if (operation == PH_SUBTRACT && is_set(a) && is_set(b)) {
        return set_difference(a.list().items(), b.list().items());
    }
    return Value::absent();
}

void require_signed(const Value& value, char sign) {
    if (value.is_number() || value.kind() == Kind::duration) return;
    fail("bad operand type for unary {}: '{}'", sign, type_name(require_defined(value)));
}

[[gnu::noinline]] Value calculate_any(ph_operator operation, const Value& a, const Value& b) {
    if (a.is_number() && b.is_number()) return calculate_numbers(operation, a, b);
    require_defined(a);
    require_defined(b);
    Value result = calculate_others(operation, a, b);
    if (result.is_absent()) {
        static constexpr std::string_view symbols[] = {"+", "-", "*", "/", "//", "%", "**"};
        fail("unsupported operand type(s) for {}: '{}' and '{}'", symbols[operation], type_name(a),
             type_name(b));
    }
    return result;
}

}  // namespace

Value calculate(ph_operator operation, const Value& a, const Value& b) {
    int64_t result = 0;
    if (a.is_integer() && b.is_integer() &&
        calculate_small(operation, a.integer(), b.integer(), result)) {
        return Value::of_integer(result);
    }
    return calculate_any(operation, a, b);
}

Value negate(const Value& value) {
    require_signed(value, '-');
    if (value.is_real()) return Value::of_real(-value.real());
    return calculate(PH_MULTIPLY, value, Value::of_integer(-1));
}

Value unary_plus(const Value& value) {
    require_signed(value, '+');
    return value.is_boolean() ? Value::of_integer(value.integer()) : value;
}

}  // namespace host
