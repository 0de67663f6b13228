// A `for` loop at run time, and its `loop` variable.
#pragma once

#include "host/template/run/target.hpp"

namespace host {

struct LoopCode {
    /// A recursive loop gets a frame of its own, inside `frame`.
    void run(Frame& frame, Output& output, const Value& sequence, size_t depth) const;

    Site site;
    Target target;
    Statement body;
    Statement otherwise;
    Target filter_target;
    Condition filter;
    std::optional<uint32_t> loop_slot;             ///< if the body mentions `loop`
    std::optional<uint32_t> recursive_slot_count;  ///< if it is recursive
};

enum class LoopField : uint8_t {
    index,
    index0,
    first,
    last,
    length,
    revindex,
    revindex0,
    depth,
    depth0,
    previtem,
    nextitem,
};

std::optional<LoopField> find_loop_field(std::string_view name);
/// `loop` is what a LoopCode put in its `loop_slot`.
Value read_loop_field(const Value& loop, LoopField field);

}  // namespace host
