// Ansible's flattening of nested lists.
#pragma once

#include <vector>

#include "plugins/builtin/common/kinds.hpp"
#include "plugins/builtin/common/limits.hpp"

namespace builtin {

/// Ansible counts two words as null. Comparing a dict with them renders its values.
inline bool reads_as_null(const plugin_host::Value& item) {
    if (item.is_dict() && item.variant() == PH_PLAIN) plugin_host::Dict(item).pairs();
    return item.is_none() || (item.is_text() && (item.text() == "None" || item.text() == "null"));
}

/// Adds the items to `flat`, opening lists down to `levels`, or all of them when that is none.
inline void flatten_into(std::vector<plugin_host::Value>& flat,
                         std::span<const plugin_host::Value> items,
                         const plugin_host::Value& levels, bool skip_nulls, int depth = 0) {
    for (const plugin_host::Value& item : items) {
        if (skip_nulls && reads_as_null(item)) continue;
        if (is_ordered_list(item) && (levels.is_none() || !(levels < depth + 1))) {
            flatten_into(flat, item.items(), levels, skip_nulls, deeper(depth));
        } else {
            flat.push_back(item);
        }
    }
    check_item_count(flat.size());
}

}  // namespace builtin
