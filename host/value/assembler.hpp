// What the JSON and YAML readers share.
#pragma once

#include <array>
#include <vector>

#include "host/value/dict.hpp"
#include "host/value/list.hpp"

namespace host {

/// A stack of finished values, from which containers are made at their exact size.
class Assembler {
public:
    size_t size() const { return stack_.size(); }
    Value& operator[](size_t index) { return stack_[index]; }
    /// Removes the values from `first` on.
    void drop(size_t first) { stack_.resize(first); }
    [[gnu::flatten]] void push(Value&& value) { stack_.push_back(std::move(value)); }
    Value pop() {
        Value top = std::move(stack_.back());
        stack_.pop_back();
        return top;
    }

    /// A list of the values from `first` on.
    Value take_list(size_t first, ph_variant variant = PH_PLAIN) {
        const auto begin = std::make_move_iterator(stack_.begin() + static_cast<ptrdiff_t>(first));
        Value list = make_list({begin, std::make_move_iterator(stack_.end())}, variant);
        drop(first);
        return list;
    }
    /// A dict of the keys and values from `first` on. A repeated key keeps its last value.
    Value take_dict(size_t first) {
        const std::span<Value> parts = std::span(stack_).subspan(first);
        Value& recent = recent_dicts_[parts.size() / 2 % recent_dicts_.size()];
        Value dict = has_keys(recent, parts) ? dict_like(recent, parts) : dict_of(parts);
        recent = dict;
        drop(first);
        return dict;
    }

    /// A long key that comes up again and again is stored once.
    Value key(std::string_view text) {
        if (text.size() <= PH_SHORT_TEXT_MAX) return Value::of_text(text);
        Value& recent = recent_keys_[std::hash<std::string_view>()(text) % recent_keys_.size()];
        if (!recent.is_text() || recent.text() != text) recent = Value::of_text(text);
        return recent;
    }

private:
    // `parts` are keys and values in turn.
    static Value dict_of(std::span<Value> parts) {
        Value dict = make_dict(parts.size() / 2);
        for (size_t i = 0; i < parts.size(); i += 2) {
            dict.dict().set(std::move(parts[i]), std::move(parts[i + 1]));
        }
        return dict;
    }
    static bool has_keys(const Value& model, std::span<const Value> parts) {
        if (!model.is_dict() || 2 * model.dict().size() != parts.size()) return false;
        for (size_t i = 0; const Pair& pair : model.dict().slots()) {
            if (!pair.key.is_identical(parts[2 * i++])) return false;
        }
        return true;
    }
    /// Records tend to have the same keys, which then need no search and no hashing.
    static Value dict_like(const Value& model, std::span<Value> parts) {
        Value dict = make_dict();
        dict.dict().copy_slots(model.dict());
        for (size_t i = 0; Pair & pair : dict.dict().slots()) {
            pair.value = std::move(parts[2 * i++ + 1]);
        }
        return dict;
    }

    std::vector<Value> stack_;
    std::array<Value, 128> recent_keys_;
    std::array<Value, 32> recent_dicts_;  ///< by size
};

}  // namespace host
