// Binds the arguments of a method or a global to its parameters, and checks their types.
#pragma once

#include <array>

#include "host/value/undefined.hpp"

namespace host {

void bind_by_name(std::string_view function, const Arguments& arguments,
                  std::span<const std::string_view> names, size_t required, Value* bound);

/// const auto [separator, limit] = bind_arguments("split", arguments, {"sep", "maxsplit"}, 0);
///
/// The first `required` parameters must be given; any other that is left out is absent. A name with
/// a leading _ is no keyword. An undefined argument throws.
template <size_t count>
[[gnu::always_inline]] inline std::array<Value, count> bind_arguments(
    std::string_view function, const Arguments& arguments, const std::string_view (&names)[count],
    size_t required = count) {
    const size_t given = arguments.positional.size();
    auto bound = [&]<size_t... i>(std::index_sequence<i...>) {
        return std::array{
            (i < given ? require_defined(arguments.positional[i]) : Value::absent())...};
    }
    (std::make_index_sequence<count>());
    if (given < required || given > count || !arguments.keywords.empty()) {
        bind_by_name(function, arguments, names, required, bound.data());
    }
    return bound;
}

inline void expect_no_arguments(std::string_view function, const Arguments& arguments) {
    if (!arguments.positional.empty() || !arguments.keywords.empty()) {
        bind_by_name(function, arguments, {}, 0, nullptr);
    }
}

/// Whether an argument that defaults to None has another value.
inline bool is_given(const Value& argument) { return !argument.is_absent() && !argument.is_none(); }

/// Throws "WHAT must be EXPECTED, not TYPE".
[[noreturn]] void reject_argument(const Value& argument, std::string_view what,
                                  std::string_view expected);

inline std::string_view text_argument(const Value& argument, std::string_view what) {
    if (!argument.is_text()) reject_argument(argument, what, "str");
    return argument.text();
}

/// A boolean counts as an integer, as in Python.
inline int64_t integer_argument(const Value& argument, std::string_view what) {
    if (!argument.is_integer() && !argument.is_boolean()) {
        reject_argument(argument, what, "an integer of at most 64 bits");
    }
    return argument.integer();
}

inline int64_t integer_argument(const Value& argument, std::string_view what, int64_t if_absent) {
    return argument.is_absent() ? if_absent : integer_argument(argument, what);
}

}  // namespace host
