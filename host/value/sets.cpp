#include "host/value/sets.hpp"

#include <algorithm>
#include <cmath>

#include "host/value/big_integer.hpp"
#include "host/value/results.hpp"
#include "host/value/undefined.hpp"

namespace host {
namespace {

void append_new(std::vector<Value>& out, Items items, Members& seen) {
    for (const Value& item : items) {
        if (seen.add(item)) out.push_back(item);
    }
}

}  // namespace

std::optional<size_t> position_in_range(const Value& range, const Value& item) {
    const bool is_whole = item.is_real() && std::fmod(item.real(), 1) == 0;
    const Value number = is_whole ? truncate_real(item.real()) : require_defined(item);
    if (!is_small_integer(number)) return {};
    const auto& numbers = static_cast<const Range&>(range.list());
    const __int128 distance = static_cast<__int128>(number.integer()) - numbers.start;
    const __int128 steps = distance / numbers.step;
    if (distance % numbers.step != 0 || steps < 0 || steps >= numbers.count) return {};
    return static_cast<size_t>(steps);
}

bool is_subset(Items part, Items whole) {
    const Members members(whole);
    return std::all_of(part.begin(), part.end(),
                       [&](const Value& item) { return members.has(item); });
}

Value set_union(Items a, Items b) {
    Members seen;
    std::vector<Value> items;
    append_new(items, a, seen);
    append_new(items, b, seen);
    return fresh_list(std::move(items), PH_SET);
}

Value set_difference(Items a, Items b) {
    Members seen(b);
    std::vector<Value> items;
    append_new(items, a, seen);
    return fresh_list(std::move(items), PH_SET);
}

Value set_intersection(Items a, Items b) {
    return set_difference(a, set_difference(a, b).list().items());
}

Value set_symmetric_difference(Items a, Items b) {
    return set_union(set_difference(a, b).list().items(), set_difference(b, a).list().items());
}

}  // namespace host
