#include "host/value/yaml/anchors.hpp"

#include "host/support/limits.hpp"
#include "host/value/copy_mark.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"

namespace host {
namespace {

/// A container that nothing else refers to cannot come up twice.
bool may_repeat(const Value& container) {
    const bool is_empty_tuple = is_tuple(container) && container.list().size() == 0;
    return __atomic_load_n(&container.cell()->references, __ATOMIC_RELAXED) > 1 &&
           container.extra() != literal_mark && !is_empty_tuple;
}

}  // namespace

YamlPath YamlPath::into(const Value& container) const {
    constexpr uint64_t spread = 0x9e3779b97f4a7c15;
    const bool is_copy = is_separate_copy(container);
    return {deeper(depth), is_copy ? copies * spread + container.extra() : copies};
}

YamlAnchors::YamlAnchors(const Value& root, KeyOrder& order) {
    if (!root.is_container()) return;
    // Sorting the keys matters only to the numbers, and most values need no anchor.
    KeyOrder as_stored(false, KeyOrder::Mixed::leave_unsorted);
    survey(root, {}, as_stored);
    if (empty()) return;
    shared_.clear();
    count_ = surveyed_ = 0;
    survey(root, {}, order);
}

void YamlAnchors::survey(const Value& container, YamlPath outer, KeyOrder& order) {
    check_list_size(++surveyed_);
    const YamlPath path = outer.into(container);
    if (may_repeat(container)) {
        const auto [entry, is_new] = shared_.try_emplace({container.cell(), path.copies});
        if (!is_new && entry->second.number == 0) entry->second.number = ++count_;
        if (!is_new) return;
    }
    const auto visit = [&](const Value& part) {
        if (part.is_container()) survey(part, path, order);
    };
    if (container.is_list()) {
        for (const Value& item : container.list().items()) visit(item);
        return;
    }
    order.for_each(container.dict().pairs(), [&](const Pair& pair) {
        visit(pair.key);
        visit(pair.value);
    });
}

YamlAnchors::Anchor* YamlAnchors::find(const Value& container, YamlPath path) {
    if (empty() || container.extra() == literal_mark) return nullptr;
    const auto found = shared_.find({container.cell(), path.copies});
    return found != shared_.end() && found->second.number != 0 ? &found->second : nullptr;
}

}  // namespace host
