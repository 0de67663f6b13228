#include "host/template/run/loop.hpp"

#include "host/template/run/globals.hpp"
#include "host/template/run/rendering.hpp"
#include "host/value/access.hpp"
#include "host/value/compare.hpp"
#include "host/value/list.hpp"
#include "host/value/parameters.hpp"

namespace host {
namespace {

class Loop final : public Object {
public:
    Loop(const LoopCode& code, Frame& frame, Value items, size_t depth)
        : code_(code), frame_(&frame), items_(std::move(items)), depth_(depth) {}

    /// Moves to the next item, or gives false at the end.
    bool advance() {
        Value next = taken_ < ahead_.size() ? std::move(ahead_[taken_++]) : fetch();
        if (next.is_absent()) return false;
        previous_ = std::exchange(current_, std::move(next));
        ++count_;
        return true;
    }
    const Value& current() const { return current_; }
    /// After this the frame may be gone.
    void end() { frame_ = nullptr; }

    Value field(LoopField field) {
        switch (field) {
            case LoopField::index: return number(count_);
            case LoopField::index0: return number(count_ - 1);
            case LoopField::first: return Value::of_boolean(count_ == 1);
            case LoopField::last: return Value::of_boolean(remaining(1) == 0);
            case LoopField::length: return number(count_ + remaining(SIZE_MAX));
            case LoopField::revindex: return number(remaining(SIZE_MAX) + 1);
            case LoopField::revindex0: return number(remaining(SIZE_MAX));
            case LoopField::depth: return number(depth_ + 1);
            case LoopField::depth0: return number(depth_);
            case LoopField::previtem:
                return count_ > 1 ? previous_ : undefined_because("there is no previous item");
            case LoopField::nextitem:
                if (remaining(1) == 0) return undefined_because("there is no next item");
                return code_.filter ? ahead_[taken_] : items_.list().at(next_);
        }
        return {};
    }

    std::string_view type_name() const override { return "LoopContext"; }

    Value attribute(const Value& name) override {
        if (const auto known = find_loop_field(name.text())) return field(*known);
        if (name.text() == "cycle") return bind_method(*this, &Loop::cycle);
        return name.text() == "changed" ? bind_method(*this, &Loop::changed) : Value::absent();
    }

    Value call(const Arguments& arguments) override {
        if (!code_.recursive_slot_count) fail("only a loop marked `recursive` can be called");
        if (frame_ == nullptr) fail("this loop has ended");
        const auto [sequence] = bind_arguments("loop", arguments, {"iterable"});
        Output output(frame_->session.buffer);
        code_.run(*frame_->outer, output, sequence, depth_ + 1);
        return output.value();
    }

    void print(std::string& out) const override {
        const Value length = const_cast<Loop*>(this)->field(LoopField::length);
        out += fmt::format("<LoopContext {}/{}>", count_, length.integer());
    }

private:
    static Value number(size_t count) { return Value::of_integer(static_cast<int64_t>(count)); }

    /// The filter runs only as far as it must, since the body may change what it looks at.
    Value fetch() {
        while (frame_ != nullptr && next_ < items_.list().size()) {
            Value item = items_.list().at(next_++);
            if (!code_.filter) return item;
            code_.filter_target.assign(*frame_, item);
            if (code_.filter(*frame_)) return item;
        }
        return Value::absent();
    }

    /// How many items are still to come, counted at least as far as `enough`.
    size_t remaining(size_t enough) {
        if (!code_.filter) return items_.list().size() - std::min(next_, items_.list().size());
        if (taken_ == ahead_.size()) {
            ahead_.clear();
            taken_ = 0;
        }
        while (ahead_.size() - taken_ < enough) {
            Value item = fetch();
            if (item.is_absent()) break;
            ahead_.push_back(std::move(item));
        }
        return ahead_.size() - taken_;
    }

    Value cycle(const Arguments& arguments) {
        if (arguments.positional.empty()) fail("loop.cycle() needs at least one value");
        return arguments.positional[(count_ - 1) % arguments.positional.size()];
    }

    Value changed(const Arguments& arguments) {
        Value values = make_list({arguments.positional.begin(), arguments.positional.end()});
        const bool differs = !equal(values, last_seen_);
        last_seen_ = std::move(values);
        return Value::of_boolean(differs);
    }

    const LoopCode& code_;
    Frame* frame_;
    Value items_;
    size_t depth_;
    size_t next_ = 0;
    size_t count_ = 0;
    Value current_;
    Value previous_;
    Value last_seen_;
    std::vector<Value> ahead_;
    size_t taken_ = 0;
};

void turn(const LoopCode& code, Frame& frame, const Value& sequence, size_t depth) {
    const Value state =
        make_object<Loop>(code, frame, code.site.guard([&] { return elements(sequence); }), depth);
    struct End {
        ~End() { loop.end(); }
        Loop& loop;
    } const running{static_cast<Loop&>(state.object())};

    const size_t keys = sequence.is_dict() ? sequence.dict().size() : 0;
    if (code.loop_slot) frame[*code.loop_slot] = state;
    bool is_empty = true;
    while (running.loop.advance()) {
        is_empty = false;
        code.target.assign(frame, running.loop.current());
        code.body(frame);
        if (keys > 0 && sequence.dict().size() != keys) {
            code.site.guard([] { fail("the dict changed size while a loop went over it"); });
        }
    }
    if (is_empty) code.otherwise(frame);
}

}  // namespace

void LoopCode::run(Frame& frame, Output& output, const Value& sequence, size_t depth) const {
    if (!recursive_slot_count) return turn(*this, frame, sequence, depth);
    const Session::Nesting nesting(frame.session);
    Frame own(frame.session, frame.context, &frame, *recursive_slot_count, &output);
    turn(*this, own, sequence, depth);
}

std::optional<LoopField> find_loop_field(std::string_view name) {
    constexpr std::string_view names[] = {"index",  "index0",   "first",     "last",
                                          "length", "revindex", "revindex0", "depth",
                                          "depth0", "previtem", "nextitem"};
    for (size_t i = 0; i < std::size(names); ++i) {
        if (names[i] == name) return static_cast<LoopField>(i);
    }
    return std::nullopt;
}

Value read_loop_field(const Value& loop, LoopField field) {
    return static_cast<Loop&>(loop.object()).field(field);
}

}  // namespace host
