#include "host/value/list.hpp"

#include "host/support/limits.hpp"

namespace host {

void List::settle_all() const {
    if (type == Type::list) {
        for (Value& slot : items_) settled(slot);
        expander_ = nullptr;
    } else if (items_.empty()) {
        check_list_size(size());
        items_.reserve(size());
        for (size_t i = 0; i < size(); ++i) items_.push_back(at(i));
    }
}

Value copy_list(std::span<const Value> items, ph_variant variant) {
    return make_list({items.begin(), items.end()}, variant);
}

Range::Range(int64_t first, int64_t end, int64_t stride) : start(first), stop(end), step(stride) {
    if (step == 0) fail("range() needs a step other than zero");
    const __int128 distance = static_cast<__int128>(stop) - start;
    const __int128 steps = step == 1 ? distance : (distance + step + (step > 0 ? -1 : 1)) / step;
    if (steps > INT64_MAX) fail("range() has too many items");
    if (steps > 0) count = static_cast<size_t>(steps);
}

}  // namespace host
