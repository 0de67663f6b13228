// The pieces that a template compiles to.
#pragma once

#include <concepts>

#include "host/template/run/frame.hpp"
#include "host/value/dict.hpp"

namespace host {

/// A lambda over a frame, kept behind one virtual call.
template <class Result>
class Closure {
public:
    Closure() = default;
    template <class Function>
    requires(!std::is_same_v<Function, Closure>) Closure(Function function)
        : body_(new Body<Function>(std::move(function))) {}

    explicit operator bool() const { return body_ != nullptr; }
    Result operator()(Frame& frame) const { return body_->run(frame); }

private:
    struct Interface {
        virtual ~Interface() = default;
        virtual Result run(Frame& frame) const = 0;
    };
    template <class Function>
    struct Body final : Interface {
        explicit Body(Function&& given) : function(std::move(given)) {}
        [[gnu::flatten]] Result run(Frame& frame) const override { return function(frame); }
        Function function;
    };

    std::unique_ptr<const Interface> body_;
};

using Condition = Closure<bool>;
using Statement = Closure<void>;

/// A key that is written in a template. The dicts that it meets mostly have one shape, so it looks
/// first where it first found its item.
class ItemKey {
public:
    ItemKey() = default;
    explicit ItemKey(Value frozen_text) : text_(std::move(frozen_text)) {}

    const Value& text() const { return text_; }
    [[gnu::always_inline]] size_t position_in(const Dict& dict) const {
        const size_t usual = __atomic_load_n(&usual_, __ATOMIC_RELAXED);
        return dict.has_at(usual, text_) ? usual : search(dict);
    }

private:
    [[gnu::noinline]] size_t search(const Dict& dict) const {
        const size_t position = dict.position(text_);
        // It is written only once, or threads would take the memory from each other.
        if (position != Dict::missing &&
            __atomic_load_n(&usual_, __ATOMIC_RELAXED) == Dict::missing) {
            __atomic_store_n(&usual_, position, __ATOMIC_RELAXED);
        }
        return position;
    }

    Value text_;
    mutable size_t usual_ = Dict::missing;
};

/// Where the value of a name, or of `name.key`, nearly always lies.
struct Shortcut {
    enum class Way : uint8_t { none, constant, slot, item };

    Way way = Way::none;
    Kind refused = Kind::undefined;  ///< this kind and all later ones need the whole closure
    Address address{};
    ItemKey key;
};

/// Most are a constant, a name or a name's item, and are then read with no call.
class Expression {
public:
    Expression() = default;
    explicit Expression(Value constant)
        : shortcut_{Shortcut::Way::constant}, constant_(std::move(constant)) {
        freeze(constant_);
    }
    template <std::invocable<Frame&> Function>
    requires(!std::is_same_v<Function, Expression>)
        Expression(Function function, Shortcut shortcut = {})
        : shortcut_(std::move(shortcut)), closure_(std::move(function)) {}

    explicit operator bool() const { return closure_ || shortcut_.way == Shortcut::Way::constant; }
    const Shortcut& shortcut() const { return shortcut_; }

    [[gnu::always_inline]] Value operator()(Frame& frame) const {
        if (const Value* value = peek(frame)) return *value;
        return compute(frame);
    }

    /// The value where it lies, valid until more of the template runs. Null if it must be computed.
    [[gnu::always_inline]] const Value* peek(Frame& frame) const {
        if (shortcut_.way == Shortcut::Way::none) return nullptr;
        if (shortcut_.way == Shortcut::Way::constant) return &constant_;
        const Value* value = &frame[shortcut_.address];
        if (shortcut_.way == Shortcut::Way::item) {
            if (!value->is_dict()) return nullptr;
            const size_t position = shortcut_.key.position_in(value->dict());
            if (position == Dict::missing) return nullptr;
            value = &value->dict().slots()[position].value;
        }
        return value->kind() < shortcut_.refused ? value : nullptr;
    }
    /// For when `peek` gave null.
    Value compute(Frame& frame) const { return closure_(frame); }

private:
    Shortcut shortcut_;
    Closure<Value> closure_;
    Value constant_;
};

}  // namespace host
