#include "host/value/key_order.hpp"

#include <algorithm>

#include "host/support/error.hpp"
#include "host/value/compare.hpp"

namespace host {
namespace {

uint64_t prefix_of(const Value& text) {
    auto bytes = static_cast<uint64_t>(text.integer());  // short text is padded with zeros
    if (text.is_stored()) {
        bytes = 0;
        text.text().copy(reinterpret_cast<char*>(&bytes), sizeof bytes);
    }
    return __builtin_bswap64(bytes);
}

}  // namespace

void KeyOrder::push_sorted(std::span<const Pair> pairs) {
    stack_.resize(stack_.size() + pairs.size());
    const std::span<Entry> entries = std::span(stack_).last(pairs.size());
    bool all_text = true;
    for (size_t i = 0; i < pairs.size(); ++i) {
        all_text = all_text && pairs[i].key.is_text();
        entries[i] = {all_text ? prefix_of(pairs[i].key) : 0, &pairs[i]};
    }
    if (!all_text) return sort_any(entries);
    std::sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) {
        return a.prefix != b.prefix ? a.prefix < b.prefix : a.pair->key.text() < b.pair->key.text();
    });
}

void KeyOrder::sort_any(std::span<Entry> entries) const {
    std::vector<Entry> sorted(entries.begin(), entries.end());
    try {
        // A NaN leaves the order undefined, and std::sort could then run off the end.
        std::stable_sort(sorted.begin(), sorted.end(), [](const Entry& a, const Entry& b) {
            return compare(PH_LESS, a.pair->key, b.pair->key);
        });
        std::copy(sorted.begin(), sorted.end(), entries.begin());
    } catch (const Error&) {
        if (mixed_ == Mixed::refuse) throw;
    }
}

}  // namespace host
