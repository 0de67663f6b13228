// The local variables of one running routine.
#pragma once

#include <memory>

#include "host/template/run/output.hpp"

namespace host {

class Session;
struct Context;
struct Frame;

/// A row of values, on the stack when there are few.
class Slots {
public:
    explicit Slots(size_t capacity)
        : first_(static_cast<Value*>(capacity <= local_capacity
                                         ? static_cast<void*>(local_)
                                         : ::operator new(capacity * sizeof(Value)))),
          end_(first_) {}
    Slots(const Slots&) = delete;
    ~Slots() {
        for (Value* value = first_; value != end_; ++value) value->~Value();
        if (static_cast<void*>(first_) != local_) ::operator delete(first_);
    }

    /// Builds what `make` gives in place.
    template <class Make>
    void add(Make&& make) {
        new (end_) Value(make());
        ++end_;
    }
    Value* data() const { return first_; }

private:
    static constexpr size_t local_capacity = 12;

    Value* first_;
    Value* end_;
    ph_value local_[local_capacity];
};

/// How a macro or a block reaches the frame that made it, which it may outlive.
class FrameLink {
public:
    explicit FrameLink(Frame& frame);
    /// Throws once the frame has ended.
    Frame& frame() const;
    /// What the frame lies in, if that is a module: to be held while the frame is used.
    Value keep_alive() const;

private:
    Value anchor_;
};

struct Frame {
    Frame(Session& running, Context& within, Frame* enclosing, size_t slot_count, Output* writes_to)
        : session(running),
          context(within),
          outer(enclosing),
          output(writes_to),
          slots_(slot_count) {
        for (size_t i = 0; i < slot_count; ++i) slots_.add(Value::absent);
    }
    ~Frame() {
        if (anchor.is_stored()) cut_links();
    }

    /// Absent until it is assigned.
    Value& operator[](size_t slot) const { return slots_.data()[slot]; }
    Frame& out(size_t levels) {
        Frame* frame = this;
        for (; levels > 0; --levels) frame = frame->outer;
        return *frame;
    }

    Session& session;
    Context& context;
    Frame* const outer;  ///< of the routine that this one is written in
    Output* output;
    Value anchor;
    // For the frame of a module.
    Cell* owner = nullptr;
    std::weak_ptr<void> lasts_while;

private:
    void cut_links();

    Slots slots_;
};

}  // namespace host
