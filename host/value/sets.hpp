// Membership, and Python's sets, which are kept as lists of distinct items in first-seen order.
#pragma once

#include <optional>

#include "host/value/dict.hpp"
#include "host/value/list.hpp"

namespace host {

inline bool is_set(const Value& value) { return value.variant() == PH_SET; }

/// Tells in constant time whether a value is among some others. All must be hashable.
class Members {
public:
    explicit Members(std::span<const Value> items = {}) : keys_(items.size()) {
        for (const Value& item : items) add(item);
    }

    /// Whether the item is new.
    bool add(const Value& item) {
        const size_t before = keys_.size();
        keys_.set(item, Value());
        return keys_.size() > before;
    }
    bool has(const Value& item) const { return keys_.position(item) != Dict::missing; }

private:
    Dict keys_;
};

using Items = std::span<const Value>;

/// The index of the range's item that equals `item`, found without a search.
std::optional<size_t> position_in_range(const Value& range, const Value& item);

bool is_subset(Items part, Items whole);

// Each gives a set, and takes items that may repeat.
Value set_union(Items a, Items b);
Value set_intersection(Items a, Items b);
Value set_difference(Items a, Items b);
Value set_symmetric_difference(Items a, Items b);

}  // namespace host
