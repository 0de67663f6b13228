// A `for` loop at run time, and its `loop` variable.
#pragma once

#include "host/template/run/target.hpp"
#include "host/value/methods.hpp"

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

/// Stands in for dict.items() as a loop's sequence. It gives the dict, marked as PH_DICT_ITEMS.
extern const Method items_for_loop;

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

std::optional<LoopField> find_loop_field(const Value& name);
/// `loop` is what a LoopCode put in its `loop_slot`.
Value read_loop_field(const Value& loop, LoopField field);

}  // namespace host
