#include "host/value/compare.hpp"

#include <algorithm>
#include <cmath>
#include <compare>

#include "host/support/limits.hpp"
#include "host/value/big_integer.hpp"
#include "host/value/methods/search.hpp"
#include "host/value/print.hpp"
#include "host/value/results.hpp"
#include "host/value/sets.hpp"
#include "host/value/time/time.hpp"
#include "host/value/undefined.hpp"

namespace host {
namespace {

using Order = std::partial_ordering;

Order order_with_real(const Value& integer, double real) {
    if (!std::isfinite(real)) return 0.0 <=> real;
    const Value whole = truncate_real(real);
    const Order order = is_small_integer(integer) && whole.is_integer()
                            ? integer.integer() <=> whole.integer()
                            : compare_integers(integer, whole) <=> 0;
    return std::is_eq(order) ? std::trunc(real) <=> real : order;
}

Order order_numbers(const Value& a, const Value& b) {
    if (is_small_integer(a) && is_small_integer(b)) return a.integer() <=> b.integer();
    if (a.is_real() && b.is_real()) return a.real() <=> b.real();
    // NOLINTNEXTLINE(modernize-use-nullptr): this 0 reverses an ordering, and is no pointer
    if (a.is_real()) return 0 <=> order_with_real(b, a.real());
    return b.is_real() ? order_with_real(a, b.real()) : compare_integers(a, b) <=> 0;
}

/// Lists of two families are never equal, and have no order.
ph_variant family(const Value& list) { return is_tuple(list) ? PH_TUPLE : list.variant(); }

bool equal_at(const Value& a, const Value& b, size_t depth);

/// Two small integers, or two short texts, are equal only if their bytes are.
bool are_spelled_one_way(const Value& a, const Value& b) {
    return a.kind() == b.kind() &&
           (a.is_integer() || (a.is_text() && !a.is_stored() && !b.is_stored()));
}

/// Inside a container a value equals itself, even NaN.
[[gnu::always_inline]] inline bool same_item(const Value& a, const Value& b, size_t depth) {
    if (a.is_identical(b)) return !a.is_undefined() || equal_at(a, b, depth);
    return !are_spelled_one_way(a, b) && equal_at(a, b, depth);
}

size_t common_prefix(const List& a, const List& b, size_t depth) {
    size_t size = 0;
    while (size < a.size() && size < b.size() && same_item(a.at(size), b.at(size), depth)) ++size;
    return size;
}

bool equal_lists(const Value& a, const Value& b, size_t depth) {
    const List& x = a.list();
    const List& y = b.list();
    if (family(a) != family(b) || x.size() != y.size()) return false;
    if (is_set(a)) return is_subset(x.items(), y.items());
    if (a.variant() == PH_RANGE && x.size() > 2) {
        return x.at(0).is_identical(y.at(0)) && x.at(1).is_identical(y.at(1));
    }
    return common_prefix(x, y, depth) == x.size();
}

bool equal_dicts(const Dict& a, const Dict& b, size_t depth) {
    if (a.size() != b.size()) return false;
    for (size_t i = 0; i < a.size(); ++i) {
        const Value* other = b.find(a.slots()[i].key);
        if (other == nullptr || !same_item(a.at(i), *other, depth)) return false;
    }
    return true;
}

bool equal_at(const Value& a, const Value& b, size_t depth) {
    if (a.is_text() && b.is_text()) return a.text() == b.text();
    if (a.is_number() && b.is_number()) return std::is_eq(order_numbers(a, b));
    require_defined(a);
    require_defined(b);
    if (a.kind() != b.kind()) return false;
    switch (a.kind()) {
        case Kind::bytes: return a.text() == b.text();
        case Kind::list: return equal_lists(a, b, deeper(depth));
        case Kind::dict: return equal_dicts(a.dict(), b.dict(), deeper(depth));
        case Kind::time:
        case Kind::datetime: return has_zone(a) == has_zone(b) && instant(a) == instant(b);
        default: return a.integer() == b.integer();
    }
}

Order order_sets(Items a, Items b) {
    const bool related = a.size() <= b.size() ? is_subset(a, b) : is_subset(b, a);
    return related ? a.size() <=> b.size() : Order::unordered;
}

Order order_at(ph_operator operation, const Value& a, const Value& b, size_t depth) {
    if (a.is_number() && b.is_number()) return order_numbers(a, b);
    if (is_string(a) && a.kind() == b.kind()) return a.text() <=> b.text();
    if (a.is_list() && b.is_list() && family(a) == family(b) && a.variant() != PH_RANGE) {
        const List& x = a.list();
        const List& y = b.list();
        if (is_set(a)) return order_sets(x.items(), y.items());
        const size_t same = common_prefix(x, y, deeper(depth));
        if (same == x.size() || same == y.size()) return x.size() <=> y.size();
        return order_at(operation, x.at(same), y.at(same), deeper(depth));
    }
    if (is_temporal(a) && a.kind() == b.kind()) {
        if (has_zone(a) != has_zone(b))
            fail("can't compare offset-naive and offset-aware datetimes");
        return instant(a) <=> instant(b);
    }
    // Python refuses this pair, but a date that Ansible has read from YAML goes by the day.
    if (a.kind() == Kind::date && b.kind() == Kind::datetime) {
        return a.integer() <=> date_of(b).integer();
    }
    require_defined(a);
    require_defined(b);
    static constexpr std::string_view symbols[] = {"<", "<=", ">", ">="};
    fail("'{}' not supported between instances of '{}' and '{}'", symbols[operation - PH_LESS],
         type_name(a), type_name(b));
}

bool string_contains(const Value& string, const Value& part) {
    if (part.kind() == string.kind())
        return methods::find_part(string.text(), part.text()) != methods::not_found;
    if (string.is_bytes() && is_small_integer(part)) {
        if (part.integer() < 0 || part.integer() > 255) fail("a byte must be in range(0, 256)");
        return string.text().find(static_cast<char>(part.integer())) != std::string::npos;
    }
    fail("'in <{0}>' requires {0} as left operand, not {1}", type_name(string),
         type_name(require_defined(part)));
}

bool list_contains(const Value& container, const Value& item) {
    if (container.variant() == PH_RANGE) return position_in_range(container, item).has_value();
    if (is_set(container) && !is_set(item)) require_hashable(item);
    const List& list = container.list();
    if (!list.is_lazy()) {
        return std::any_of(list.items().begin(), list.items().end(),
                           [&](const Value& member) { return same_item(member, item, 0); });
    }
    for (size_t i = 0; i < list.size(); ++i) {
        if (same_item(list.at(i), item, 0)) return true;
    }
    return false;
}

[[gnu::noinline]] bool contains(const Value& container, const Value& item) {
    if (container.is_list()) return list_contains(container, item);
    if (container.is_dict()) return container.dict().position(item) != Dict::missing;
    if (is_string(container)) return string_contains(container, item);
    if (container.kind() == Kind::object) {
        const Value elements = container.object().elements();
        if (elements.is_list()) return list_contains(elements, item);
    }
    fail("argument of type '{}' is not iterable", type_name(require_defined(container)));
}

}  // namespace

bool truth(const Value& value) {
    switch (value.kind()) {
        case Kind::boolean:
        case Kind::integer:
        case Kind::duration: return value.integer() != 0;
        case Kind::none:
        case Kind::absent: return false;
        case Kind::real: return value.real() != 0;
        case Kind::text:
        case Kind::bytes: return !value.text().empty();
        case Kind::list: return value.list().size() != 0;
        case Kind::dict: return value.dict().size() != 0;
        case Kind::object: return value.object().truth();
        case Kind::undefined: throw_undefined(value);
        default: return true;
    }
}

bool equal(const Value& a, const Value& b) {
    return are_spelled_one_way(a, b) ? a.is_identical(b) : equal_at(a, b, 0);
}

bool compare(ph_operator operation, const Value& a, const Value& b) {
    const auto order = [&] {
        const bool are_integers = a.is_integer() && b.is_integer();
        return are_integers ? a.integer() <=> b.integer() : order_at(operation, a, b, 0);
    };
    switch (operation) {
        case PH_EQUAL: return equal(a, b);
        case PH_NOT_EQUAL: return !equal(a, b);
        case PH_LESS: return std::is_lt(order());
        case PH_LESS_EQUAL: return std::is_lteq(order());
        case PH_GREATER: return std::is_gt(order());
        case PH_GREATER_EQUAL: return std::is_gteq(order());
        case PH_IN: return contains(b, a);
        default: return require_defined(a).is_identical(require_defined(b));
    }
}

}  // namespace host
