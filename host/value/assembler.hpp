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
    void push(Value value) { stack_.push_back(std::move(value)); }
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
        Value dict = make_dict((size() - first) / 2);
        for (size_t i = first; i < size(); i += 2) {
            dict.dict().set(std::move(stack_[i]), std::move(stack_[i + 1]));
        }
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
    std::vector<Value> stack_;
    std::array<Value, 128> recent_keys_;
};

}  // namespace host
