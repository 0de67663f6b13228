// Assignment at run time.
#pragma once

#include "host/template/run/program.hpp"

namespace host {

/// Where a value is assigned: a slot, a namespace's member, or several targets that share it out.
struct Target {
    [[gnu::always_inline]] void assign(Frame& frame, Value value) const {
        if (is_plain) [[likely]] {
            frame[slot] = std::move(value);
        } else if (is_tuple) {
            unpack(frame, value);
        } else {
            assign_specially(frame, std::move(value));
        }
    }
    void unpack(Frame& frame, const Value& value) const;
    void assign_specially(Frame& frame, Value value) const;

    bool is_plain = false;  ///< a slot, and not exported
    uint32_t slot = 0;
    Value name;        ///< under which it is exported, or the namespace's member
    Expression space;  ///< gives the namespace
    bool is_tuple = false;
    std::vector<Target> parts;
    Site site;
};

/// The slots of the names that a body assigns. They start afresh each time that it runs.
struct SlotRange {
    void clear(Frame& frame) const {
        for (uint32_t slot = first; slot < end; ++slot) frame[slot] = Value::absent();
    }

    uint32_t first = 0;
    uint32_t end = 0;
};

}  // namespace host
