// Set operations, in linear time and first-seen order. Ansible goes one way about them when every
// item is hashable and another way when not, and the two differ in what they accept.
#include "plugins/builtin/common/value_set.hpp"
#include "plugins/builtin/lists/filters.hpp"
#include "plugins/builtin/lists/keys.hpp"

namespace builtin {
namespace {

bool fits_in_set(const Value& collection) {
    if (!Convert<Iterable>::accepts(collection)) return false;
    const auto items = collection.items();
    return std::all_of(items.begin(), items.end(), is_hashable);
}

Value distinct(std::span<const Value> items) { return Value::list(ValueSet(items).values()); }

/// `a + b`. With a variable's own list, that would make to_yaml take its items for copies.
Value joined(const Value& a, const Value& b) {
    const auto detached = [](const Value& value) {
        return value.is_list() && value.variant() == PH_PLAIN ? Value::list(value.items()) : value;
    };
    return detached(a).operate(PH_ADD, detached(b));
}

/// The distinct items of `a` that are in `b`, or those that are not.
Value sift(const Iterable& a, const Value& b, bool wanted) {
    const bool by_hash = b.is_list() || (fits_in_set(a) && fits_in_set(b));
    const ValueSet members(by_hash ? b.items() : std::span<const Value>());
    ValueSet kept(a.size());
    for (const Value& item : a) {
        const bool found = by_hash ? members.contains(item) : item.operate(PH_IN, b).truth();
        if (found == wanted) kept.insert(item);
    }
    return Value::list(kept.values());
}

}  // namespace

Value unique(const Iterable& items, const Value& case_sensitive, const Value& attribute) {
    const AttributePath path(attribute);
    const bool exact = case_sensitive.truth();
    ValueSet seen(items.size());
    Values kept;
    kept.reserve(items.size());
    for (const Value& item : items) {
        const Value found = path.follow(item);
        const Value key = exact ? found : fold_case(found);
        if (key.is_undefined() || !is_hashable(key)) {
            if (attribute.truth() || (case_sensitive.is_boolean() && !case_sensitive.truth())) {
                throw Error(key.is_undefined()
                                ? "an item has no attribute " + attribute.repr()
                                : "with attribute or case_sensitive=false, it cannot compare a " +
                                      key.type_name());
            }
            return distinct(items);
        }
        if (seen.insert(key)) kept.push_back(item);
    }
    return Value::list(kept);
}

Value set_union(const Iterable& a, const Iterable& b) {
    if (!fits_in_set(a) || !fits_in_set(b)) return distinct(joined(a, b).items());
    ValueSet all(a.size() + b.size());
    for (const Value& item : a) all.insert(item);
    for (const Value& item : b) all.insert(item);
    return Value::list(all.values());
}

Value intersect(const Iterable& a, const Value& b) { return sift(a, b, true); }

Value difference(const Iterable& a, const Value& b) { return sift(a, b, false); }

Values symmetric_difference(const Iterable& a, const Iterable& b) {
    const ValueSet shared(intersect(a, b).items());
    Values unshared;
    for (const Value& item : set_union(a, b).items()) {
        if (!shared.contains(item)) unshared.push_back(item);
    }
    return unshared;
}

}  // namespace builtin
