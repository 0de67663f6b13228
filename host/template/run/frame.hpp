// The local variables of one running routine.
#pragma once

#include <memory>

#include "host/template/run/output.hpp"
#include "host/value/object.hpp"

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
    [[gnu::always_inline]] ~Slots() {
        for (Value* value = first_; value != end_; ++value) value->~Value();
        if (static_cast<void*>(first_) != local_) ::operator delete(first_);
    }

    /// Builds what `make` gives in place.
    template <class Make>
    [[gnu::always_inline]] void add(Make&& make) {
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

struct Address {
    uint32_t levels_out;
    uint32_t slot;
};

/// What the links to a frame share.
struct Anchor final : Object {
    explicit Anchor(Frame& held) : frame(&held) {}
    std::string_view type_name() const override { return "frame"; }

    Frame* frame;  ///< null once it has ended
    // For the frame of a module.
    Cell* owner = nullptr;
    std::weak_ptr<void> lasts_while;
};

/// How a macro or a block reaches the frame that made it, which it may outlive.
class FrameLink {
public:
    explicit FrameLink(Frame& frame);

    /// Throws once the frame has ended.
    Frame& frame() const {
        const Anchor& held = anchor();
        if (held.frame == nullptr || (held.owner != nullptr && held.lasts_while.expired())) {
            refuse();
        }
        return *held.frame;
    }
    /// What the frame lies in, if that is a module: to be held while the frame is used.
    Value keep_alive() const {
        return anchor().owner != nullptr ? Value::share(Kind::object, anchor().owner) : Value();
    }
    /// The frame lies in `module`, and may be used until `lifetime` expires.
    void belong_to(Cell& module, std::weak_ptr<void> lifetime) const;

private:
    Anchor& anchor() const { return static_cast<Anchor&>(anchor_.object()); }
    [[noreturn]] static void refuse();

    Value anchor_;
};

/// A `continue` or a `break` on its way out to its loop.
enum class Jump : uint8_t { none, next_turn, leave_loop };

/// Thrown to carry a jump out of a set or filter block, which is part of an expression.
struct AbandonedBlock {};

struct Frame {
    /// The first slots start with the values in `given`.
    Frame(Session& running, Context& within, Frame* enclosing, size_t slot_count, Output* writes_to,
          std::span<const Value> given = {})
        : session(running),
          context(within),
          outer(enclosing),
          output(writes_to),
          slots_(slot_count) {
        for (const Value& value : given) slots_.add([&] { return value; });
        for (size_t i = given.size(); i < slot_count; ++i) slots_.add(Value::absent);
    }
    ~Frame() {
        if (anchor.is_stored()) cut_links();
    }

    /// Absent until it is assigned.
    Value& operator[](size_t slot) const { return slots_.data()[slot]; }
    Value& operator[](Address address) { return out(address.levels_out)[address.slot]; }
    Frame& out(size_t levels) {
        Frame* frame = this;
        for (; levels > 0; --levels) frame = frame->outer;
        return *frame;
    }

    Session& session;
    Context& context;
    Frame* const outer;  ///< of the routine that this one is written in
    Output* output;
    Value anchor;  ///< none until something links to it
    Jump jump = Jump::none;

private:
    void cut_links();

    Slots slots_;
};

}  // namespace host
