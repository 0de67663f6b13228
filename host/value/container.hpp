// What lists and dicts share: items that are worked out when they are first read.
//
// Loaded variables are frozen, and a template in them is a deferred value. An evaluation reads such
// a container through its own shallow copy, which has an Expander for the deferred slots.
#pragma once

#include "host/value/value.hpp"

namespace host {

class Expander {
public:
    /// What a deferred slot stands for. A failure is given as an undefined value, not thrown.
    virtual Value expand(const Value& deferred) = 0;

protected:
    ~Expander() = default;
};

class Container : public Cell {
public:
    /// The expander must outlive every read of the container.
    void expand_with(Expander* expander) { expander_ = expander; }
    /// False when no slot needs to be worked out.
    bool is_lazy() const { return expander_ != nullptr; }

protected:
    using Cell::Cell;

    const Value& settled(Value& slot) const {
        if (slot.is_deferred() && is_lazy()) [[unlikely]] {
            settle(slot);
        }
        return slot;
    }
    [[gnu::noinline]] void settle(Value& slot) const {
        const Value deferred = slot;  // expanding may read, and so replace, this very slot
        slot = expander_->expand(deferred);
    }

    mutable Expander* expander_ = nullptr;
};

}  // namespace host
