// The host's limits, applied while a result grows. The host itself sees a result only once it is
// whole, which is too late to save the memory.
#pragma once

#include <plugin_host/error.hpp>

#include "host/support/limits.hpp"

namespace builtin {

namespace limits = host::limits;

[[noreturn, gnu::cold]] inline void refuse_over(const char* before, size_t limit,
                                                const char* after) {
    throw plugin_host::Error(before + std::to_string(limit) + after);
}

/// Takes a double, so that a product of sizes cannot wrap around.
inline void check_item_count(double count) {
    if (count > limits::list_size) {
        refuse_over("the result would have over ", limits::list_size, " items");
    }
}

inline void check_text_size(size_t bytes) {
    if (bytes > limits::text_size) {
        refuse_over("the result would be over ", limits::text_size >> 20U, " MiB");
    }
}

/// Counts one level of a recursive walk over a value.
inline int deeper(int depth) {
    if (std::cmp_greater_equal(depth, limits::data_depth)) {
        refuse_over("a value contains itself, or is nested more than ", limits::data_depth,
                    " deep");
    }
    return depth + 1;
}

}  // namespace builtin
