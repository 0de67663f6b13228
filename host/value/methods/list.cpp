// The methods of lists, tuples and ranges.
#include <algorithm>

#include "host/value/access.hpp"
#include "host/value/compare.hpp"
#include "host/value/copy_mark.hpp"
#include "host/value/methods/groups.hpp"
#include "host/value/parameters.hpp"
#include "host/value/print.hpp"
#include "host/value/results.hpp"
#include "host/value/sets.hpp"

namespace host::methods {
namespace {

/// Counts a negative index from the end, and keeps the result within the list.
ptrdiff_t clamp_index(int64_t index, const Value& list) {
    const auto size = static_cast<int64_t>(list.list().size());
    return std::clamp<int64_t>(index < 0 ? index + size : index, 0, size);
}

ptrdiff_t position_of(const Value& list, const Value& item, int64_t start = 0,
                      int64_t stop = INT64_MAX) {
    const Items items = list.list().items();
    for (ptrdiff_t i = clamp_index(start, list); i < clamp_index(stop, list); ++i) {
        if (equal(items[static_cast<size_t>(i)], item)) return i;
    }
    fail("{} is not in the {}", repr(item), type_name(list));
}

Value index(const Value& self, const Arguments& arguments) {
    if (self.variant() == PH_RANGE) {
        const auto [item] = bind_arguments("index", arguments, {"_value"});
        if (const auto position = position_in_range(self, item)) return of_size(*position);
        fail("{} is not in the range", repr(item));
    }
    const auto [item, start, stop] =
        bind_arguments("index", arguments, {"_value", "_start", "_stop"}, 1);
    return Value::of_integer(position_of(self, item, integer_argument(start, "start", 0),
                                         integer_argument(stop, "stop", INT64_MAX)));
}

Value count(const Value& self, const Arguments& arguments) {
    const auto [item] = bind_arguments("count", arguments, {"_value"});
    if (self.variant() == PH_RANGE) return of_size(position_in_range(self, item) ? 1 : 0);
    size_t found = 0;
    for (const Value& member : self.list().items()) found += equal(member, item) ? 1 : 0;
    return of_size(found);
}

Value copy(const Value& self, const Arguments& arguments) {
    expect_no_arguments("copy", arguments);
    const Items items = self.list().items();
    Value twin = fresh_list({items.begin(), items.end()});
    for (Value& item : twin.list().slots()) separate_item(item);
    return twin;
}

Value clear(const Value& self, const Arguments& arguments) {
    expect_no_arguments("clear", arguments);
    self.list().slots().clear();
    return {};
}

std::vector<Value>& slots_with_room(const Value& list, size_t added) {
    check_list_size(list.list().size() + added);
    return list.list().slots();
}

Value append(const Value& self, const Arguments& arguments) {
    auto [item] = bind_arguments("append", arguments, {"_object"});
    slots_with_room(self, 1).push_back(std::move(item));
    return {};
}

Value extend(const Value& self, const Arguments& arguments) {
    const auto [iterable] = bind_arguments("extend", arguments, {"_iterable"});
    const Value more = elements(iterable);
    const size_t added = more.list().size();
    std::vector<Value>& slots = slots_with_room(self, added);
    // By index, since the two lists may be one.
    for (size_t i = 0; i < added; ++i) slots.push_back(require_defined(more.list().at(i)));
    return {};
}

Value insert(const Value& self, const Arguments& arguments) {
    const auto [position, item] = bind_arguments("insert", arguments, {"_index", "_object"});
    std::vector<Value>& slots = slots_with_room(self, 1);
    slots.insert(slots.begin() + clamp_index(integer_argument(position, "the index"), self), item);
    return {};
}

Value take(const Value& list, ptrdiff_t position) {
    Value item = list.list().at(static_cast<size_t>(position));
    list.list().slots().erase(list.list().slots().begin() + position);
    return item;
}

Value pop(const Value& self, const Arguments& arguments) {
    const auto [given] = bind_arguments("pop", arguments, {"_index"}, 0);
    const int64_t position = integer_argument(given, "the index", -1);
    const auto size = static_cast<int64_t>(self.list().size());
    if (size == 0) fail("pop from empty list");
    if (position < -size || position >= size) fail("pop index out of range");
    return take(self, clamp_index(position, self));
}

Value remove(const Value& self, const Arguments& arguments) {
    const auto [item] = bind_arguments("remove", arguments, {"_value"});
    take(self, position_of(self, item));
    return {};
}

Value reverse(const Value& self, const Arguments& arguments) {
    expect_no_arguments("reverse", arguments);
    std::reverse(self.list().slots().begin(), self.list().slots().end());
    return {};
}

Value sort_key(const Value& function, const Value& item) {
    if (!is_given(function)) return item;
    if (function.kind() != Kind::object) reject_argument(function, "key", "callable");
    return function.object().call({.positional = {&item, 1}});
}

Value sort(const Value& self, const Arguments& arguments) {
    if (!arguments.positional.empty()) fail("sort() takes no positional arguments");
    const auto [key, reversed] = bind_arguments("sort", arguments, {"key", "reverse"}, 0);
    const bool descending = truth(reversed);
    const Value unsorted = copy(self, {});  // a key function may change the list itself
    std::vector<Pair> keyed;
    for (const Value& item : unsorted.list().items()) keyed.push_back({sort_key(key, item), item});
    std::stable_sort(keyed.begin(), keyed.end(), [&](const Pair& a, const Pair& b) {
        return descending ? compare(PH_LESS, b.key, a.key) : compare(PH_LESS, a.key, b.key);
    });
    std::vector<Value>& slots = self.list().slots();
    slots.clear();
    for (Pair& pair : keyed) slots.push_back(std::move(pair.value));
    return {};
}

constexpr Method of_sequences[] = {{"index", index}, {"count", count}};

constexpr Method of_lists[] = {
    {"copy", copy},           {"append", append, true},   {"extend", extend, true},
    {"insert", insert, true}, {"pop", pop, true},         {"remove", remove, true},
    {"clear", clear, true},   {"reverse", reverse, true}, {"sort", sort, true},
};

}  // namespace

constexpr Group sequence = of_sequences;
constexpr Group list = of_lists;

}  // namespace host::methods
