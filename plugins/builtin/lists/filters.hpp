// The filters of this pack, by the file that defines them.
#pragma once

#include <plugin_host/convert.hpp>

namespace builtin {

using namespace plugin_host;
using Values = std::vector<Value>;

// sequence.cpp
Value first(const Value& input);
Value last(const Value& input);
Value reverse(const Value& input);
Value join(const Iterable& items, const Printed& separator, const Value& attribute);
Value sum(const Iterable& items, const Value& attribute, const Value& start);

// selection.cpp
Values map(const Value& input, const Rest& arguments, const Keywords& keywords);
Values select(const Value& input, const Rest& arguments, const Keywords& keywords);
Values reject(const Value& input, const Rest& arguments, const Keywords& keywords);
Values selectattr(const Value& input, const Rest& arguments, const Keywords& keywords);
Values rejectattr(const Value& input, const Rest& arguments, const Keywords& keywords);

// ordering.cpp
Values sort(const Iterable& items, Truthy descending, Truthy case_sensitive,
            const Value& attribute);
Values dictsort(const Dict& dict, Truthy case_sensitive, std::string_view by, Truthy descending);
Values groupby(const Iterable& items, const Value& attribute, const Value& fallback,
               Truthy case_sensitive);
Value smallest(const Iterable& items, Truthy case_sensitive, const Value& attribute);
Value largest(const Iterable& items, Truthy case_sensitive, const Value& attribute);

// sets.cpp
Value unique(const Iterable& items, const Value& case_sensitive, const Value& attribute);
Value set_union(const Iterable& a, const Iterable& b);
Value intersect(const Iterable& a, const Value& b);
Value difference(const Iterable& a, const Value& b);
Values symmetric_difference(const Iterable& a, const Iterable& b);

// shapes.cpp
Values batch(const Iterable& items, const Value& size, const Value& filler);
Values slice(const Iterable& items, int64_t count, const Value& filler);
Values flatten(const Iterable& items, const Value& levels, Truthy skip_nulls);
Values zip(const Iterable& items, const Rest& others, Truthy strict);
Values zip_longest(const Iterable& items, const Rest& others, const Value& filler);
Values product(const Iterable& items, const Rest& others, size_t repeat);
Values permutations(const Iterable& items, std::optional<size_t> size);
Values combinations(const Iterable& items, size_t size);

}  // namespace builtin
