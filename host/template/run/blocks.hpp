// Template inheritance at run time: blocks, `super` and `self`.
#pragma once

#include "host/template/run/frame.hpp"

namespace host {

/// Writes the block of that name; `generation` 0 is the youngest child's.
void run_block(const Value& name, size_t generation, Context& context, Output& output);

Value make_self(Frame& frame);

}  // namespace host
