#include "host/template/run/loop.hpp"

#include "host/template/run/globals.hpp"
#include "host/template/run/rendering.hpp"
#include "host/value/access.hpp"
#include "host/value/compare.hpp"
#include "host/value/parameters.hpp"
#include "host/value/results.hpp"

namespace host {
namespace {

Value mark_items(const Value& dict, const Arguments& /*none*/) {
    dict.dict().pairs();
    if (!dict.cell()->writable) return Value::share(Kind::dict, dict.cell(), PH_DICT_ITEMS);
    Value copy = fresh_dict(0, PH_DICT_ITEMS);  // the body may change the dict
    copy.dict().copy_slots(dict.dict());
    return copy;
}

/// What a loop goes over: a list, which may grow meanwhile, or the pairs of a dict.
class Sequence {
public:
    explicit Sequence(const Value& given)
        : items_(given.is_dict() && given.variant() == PH_DICT_ITEMS ? given : elements(given)) {}

    bool is_pairs() const { return items_.is_dict(); }
    size_t size() const { return is_pairs() ? items_.dict().size() : items_.list().size(); }
    const Pair& pair_at(size_t index) const { return items_.dict().slots()[index]; }
    Value at(size_t index) const {
        return is_pairs() ? fresh_tuple(pair_at(index)) : items_.list().at(index);
    }

private:
    Value items_;
};

class Loop final : public Object {
public:
    Loop(const LoopCode& code, Frame& frame, const Value& sequence, size_t depth)
        : code_(code),
          frame_(&frame),
          items_(sequence),
          depth_(depth),
          skips_tuples_(items_.is_pairs() && code.target.parts.size() == 2 && !code.filter) {}

    /// Assigns the next item to the target, or gives false at the end.
    [[gnu::always_inline]] bool advance(Frame& frame) {
        if (code_.filter) {
            Value item = taken_ < ahead_.size() ? std::move(ahead_[taken_++]) : fetch();
            if (item.is_absent()) return false;
            enter(frame, std::move(item));
        } else if (next_ >= items_.size()) {
            return false;
        } else if (skips_tuples_) {
            const Pair& pair = items_.pair_at(next_++);
            ++count_;
            code_.target.parts[0].assign(frame, pair.key);
            code_.target.parts[1].assign(frame, pair.value);
        } else {
            enter(frame, items_.at(next_++));
        }
        return true;
    }
    /// After this the frame may be gone.
    void end() { frame_ = nullptr; }

    Value field(LoopField field) {
        switch (field) {
            case LoopField::index: return of_size(count_);
            case LoopField::index0: return of_size(count_ - 1);
            case LoopField::first: return Value::of_boolean(count_ == 1);
            case LoopField::last: return Value::of_boolean(remaining(1) == 0);
            case LoopField::length: return of_size(*length());
            case LoopField::revindex: return of_size(remaining(SIZE_MAX) + 1);
            case LoopField::revindex0: return of_size(remaining(SIZE_MAX));
            case LoopField::depth: return of_size(depth_ + 1);
            case LoopField::depth0: return of_size(depth_);
            case LoopField::previtem:
                if (count_ < 2) return undefined_because("there is no previous item");
                return skips_tuples_ ? items_.at(next_ - 2) : previous_;
            case LoopField::nextitem:
                if (remaining(1) == 0) return undefined_because("there is no next item");
                return code_.filter ? ahead_[taken_] : items_.at(next_);
        }
        return {};
    }

    std::string_view type_name() const override { return "LoopContext"; }

    Value attribute(const Value& name) override {
        if (name.text() == "cycle") return bind_method(*this, &Loop::cycle);
        if (name.text() == "changed") return bind_method(*this, &Loop::changed);
        const auto known = find_loop_field(name);
        return known ? field(*known) : Value::absent();
    }

    Value call(const Arguments& arguments) override {
        if (!code_.recursive_slot_count) fail("only a loop marked `recursive` can be called");
        if (frame_ == nullptr) fail("this loop has ended");
        const auto [sequence] = bind_arguments("loop", arguments, {"iterable"});
        Output output(frame_->session.buffer);
        code_.run(*frame_->outer, output, sequence, depth_ + 1);
        return output.value();
    }

    std::optional<size_t> length() override { return count_ + remaining(SIZE_MAX); }
    void print(std::string& out) const override {
        out += fmt::format("<LoopContext {}/{}>", count_, *const_cast<Loop*>(this)->length());
    }

private:
    [[gnu::always_inline]] void enter(Frame& frame, Value item) {
        ++count_;
        if (code_.loop_slot) previous_ = std::exchange(current_, item);
        code_.target.assign(frame, std::move(item));
    }

    /// The filter runs only as far as it must, since the body may change what it looks at.
    Value fetch() {
        while (frame_ != nullptr && next_ < items_.size()) {
            Value item = items_.at(next_++);
            code_.filter_target.assign(*frame_, item);
            if (code_.filter(*frame_)) return item;
        }
        return Value::absent();
    }

    /// How many items are still to come, counted at least as far as `enough`.
    size_t remaining(size_t enough) {
        if (!code_.filter) return items_.size() - std::min(next_, items_.size());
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
    Sequence items_;
    size_t depth_;
    bool skips_tuples_;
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
        code.site.guard([&] { return make_object<Loop>(code, frame, sequence, depth); });
    struct End {
        ~End() { loop.end(); }
        Loop& loop;
    } const running{static_cast<Loop&>(state.object())};

    const size_t keys = sequence.is_dict() ? sequence.dict().size() : 0;
    if (code.loop_slot) frame[*code.loop_slot] = state;
    bool has_finished_a_turn = false;  // as in Jinja, one that a jump cut short does not count
    while (running.loop.advance(frame)) {
        code.body(frame);
        if (frame.jump == Jump::none) [[likely]] {
            has_finished_a_turn = true;
        } else if (std::exchange(frame.jump, Jump::none) == Jump::leave_loop) {
            break;
        }
        if (keys > 0 && sequence.dict().size() != keys) {
            code.site.guard([] { fail("the dict changed size while a loop went over it"); });
        }
    }
    if (!has_finished_a_turn) code.otherwise(frame);
}

}  // namespace

constexpr Method items_for_loop{"items", mark_items};

void LoopCode::run(Frame& frame, Output& output, const Value& sequence, size_t depth) const {
    if (!recursive_slot_count) return turn(*this, frame, sequence, depth);
    const Session::Nesting nesting(frame.session);
    Frame own(frame.session, frame.context, &frame, *recursive_slot_count, &output);
    turn(*this, own, sequence, depth);
}

std::optional<LoopField> find_loop_field(const Value& name) {
    constexpr std::string_view names[] = {"index",  "index0",   "first",     "last",
                                          "length", "revindex", "revindex0", "depth",
                                          "depth0", "previtem", "nextitem"};
    for (size_t i = 0; i < std::size(names); ++i) {
        if (names[i] == name.text()) return static_cast<LoopField>(i);
    }
    return std::nullopt;
}

Value read_loop_field(const Value& loop, LoopField field) {
    return static_cast<Loop&>(loop.object()).field(field);
}

}  // namespace host
