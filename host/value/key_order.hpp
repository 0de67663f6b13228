// The order in which the JSON and YAML writers sort keys.
#pragma once

#include <algorithm>
#include <vector>

#include "host/value/compare.hpp"

namespace host {

/// Throws when two keys have no order.
inline std::vector<Pair> sorted_by_key(std::span<const Pair> pairs) {
    const auto comes_first = [](const Pair& a, const Pair& b) {
        const bool are_text = a.key.is_text() && b.key.is_text();
        return are_text ? a.key.text() < b.key.text() : compare(PH_LESS, a.key, b.key);
    };
    std::vector<Pair> sorted(pairs.begin(), pairs.end());
    // A NaN leaves the order undefined, and std::sort could then run off the end.
    if (std::all_of(pairs.begin(), pairs.end(), [](const Pair& p) { return p.key.is_text(); })) {
        std::sort(sorted.begin(), sorted.end(), comes_first);
    } else {
        std::stable_sort(sorted.begin(), sorted.end(), comes_first);
    }
    return sorted;
}

}  // namespace host
