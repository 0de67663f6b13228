// Refusing a result before it is built. The host would refuse it only afterwards.
#pragma once

#include <plugin_host/error.hpp>

namespace builtin {

/// Takes a double, so that a product of sizes cannot wrap around.
inline void check_item_count(double count) {
    if (count > 20'000'000) throw plugin_host::Error("the result would have over 20000000 items");
}

inline void check_text_size(size_t bytes) {
    if (bytes > size_t{512} << 20U) throw plugin_host::Error("the result would be over 512 MiB");
}

/// Counts one level of a recursive walk over a value.
inline int deeper(int depth) {
    if (depth >= 500) {
        throw plugin_host::Error("a value contains itself, or is nested more than 500 deep");
    }
    return depth + 1;
}

}  // namespace builtin
