// What the host refuses, so that bad input fails quickly. docs/trust.md lists these for users.
#pragma once

#include <cstddef>

#include "host/support/error.hpp"

namespace host::limits {

inline constexpr size_t data_depth = 500;
inline constexpr size_t syntax_depth = 200;
/// Includes, macro calls and variables that refer to variables, taken together.
inline constexpr size_t call_depth = 250;
inline constexpr size_t list_size = 20'000'000;
inline constexpr size_t text_size = size_t{512} << 20U;
/// The values that a YAML file's aliases stand for, were each written out. Long text counts more.
inline constexpr size_t alias_expansion = 5'000'000;
inline constexpr size_t integer_bits = 1'000'000;

}  // namespace host::limits

namespace host {

/// Counts one level of a recursive walk over a value.
inline size_t deeper(size_t depth) {
    if (depth >= limits::data_depth) {
        fail("a value contains itself, or is nested more than {} deep", limits::data_depth);
    }
    return depth + 1;
}

inline void check_list_size(size_t size) {
    if (size > limits::list_size) fail("a list may have at most {} items", limits::list_size);
}

inline void check_text_size(size_t size) {
    if (size > limits::text_size) fail("a text may have at most {} MiB", limits::text_size >> 20U);
}

}  // namespace host
