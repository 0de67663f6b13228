// A loop's items, the variables of each turn, and the result of the whole.
#pragma once

#include "host/play/evaluation.hpp"
#include "host/play/modules.hpp"

namespace host::play {

/// `loop_control`, rendered.
struct LoopShape {
    bool extended = false;
    Value all_items;  ///< none when they are not to be kept
    double pause = 0;
};

std::vector<Value> items_of(const Loop& loop, const Evaluation& evaluation, Engine& engine);
LoopShape shape_of(const Loop& loop, const Evaluation& evaluation, const std::vector<Value>& items);
Value loop_variables(const Loop& loop, const LoopShape& shape, const std::vector<Value>& items,
                     size_t index);
Outcome summary_of(const std::vector<Outcome>& outcomes);

}  // namespace host::play
