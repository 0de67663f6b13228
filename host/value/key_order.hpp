// The order in which the JSON and YAML writers sort keys.
#pragma once

#include <vector>

#include "host/value/value.hpp"

namespace host {

/// One of these serves a whole walk over nested dicts, which then allocates nothing for each.
class KeyOrder {
public:
    /// What to do when two keys have no order, as with a number and a text.
    enum class Mixed : uint8_t { refuse, leave_unsorted };

    KeyOrder(bool sorts, Mixed mixed) : sorts_(sorts), mixed_(mixed) {}

    template <class Visit>
    void for_each(std::span<const Pair> pairs, Visit visit) {
        if (!sorts_ || pairs.size() < 2) {
            for (const Pair& pair : pairs) visit(pair);
            return;
        }
        const size_t first = stack_.size();
        push_sorted(pairs);
        for (size_t i = 0; i < pairs.size(); ++i) visit(*stack_[first + i].pair);
        stack_.resize(first);
    }

private:
    struct Entry {
        uint64_t prefix;  ///< a text key's first bytes, which settle most comparisons
        const Pair* pair;
    };

    void push_sorted(std::span<const Pair> pairs);
    void sort_any(std::span<Entry> entries) const;

    bool sorts_;
    Mixed mixed_;
    std::vector<Entry> stack_;
};

}  // namespace host
