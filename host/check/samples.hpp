// The values that generated calls are made of.
#pragma once

#include <vector>

#include "host/value/value.hpp"

namespace host::check {

struct Sample {
    std::string label;  ///< as a message gives it
    Value value;
    bool is_huge = false;
};

struct Call {
    std::string label;
    std::vector<Value> positional;
    std::vector<Pair> keywords;
    bool is_huge = false;
};

/// Null, empty, huge and odd values of every type.
std::vector<Sample> make_samples();

/// An unremarkable value of the type that a sidecar's option states.
Value ordinary_value(const Value& option);

}  // namespace host::check
