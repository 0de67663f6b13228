// Ansible copies some lists and dicts that we share. That shows only in where YAML gets anchors, so
// a Value notes it in ph_value::extra, which containers have no other use for.
#pragma once

#include "host/value/value.hpp"

namespace host {

/// Written out in a template. Ansible copies it wherever it goes.
inline constexpr int32_t literal_mark = 1;

/// For what a variable's template gave, which in Ansible shares no part with other values.
inline Value as_separate_copy(Value value) {
    if (!value.is_container()) return value;
    thread_local int32_t mark = 0;
    mark = mark == INT32_MIN ? -1 : mark - 1;
    return Value::share(value.kind(), value.cell(), value.variant(), mark);
}

/// For an item that `copy()`, a slice, `+` or `*` takes, which Ansible then reads afresh.
inline void separate_item(Value& item) {
    if (item.is_container() && item.extra() <= 0) item = as_separate_copy(std::move(item));
}

inline bool is_separate_copy(const Value& container) { return container.extra() < 0; }

}  // namespace host
