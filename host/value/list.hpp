// Lists, and the Python types that are kept as lists: tuples, ranges, sets and dict views.
#pragma once

#include <vector>

#include "host/value/container.hpp"

namespace host {

class List : public Container {
public:
    explicit List(std::vector<Value> items) : Container(Type::list), items_(std::move(items)) {}

    size_t size() const;
    /// One item, leaving the others as they are.
    Value at(size_t index) const;
    std::span<const Value> items() const {
        if (is_lazy() || type == Type::range) [[unlikely]] {
            settle_all();
        }
        return items_;
    }
    /// The items as they are stored, some of them perhaps deferred.
    std::vector<Value>& slots() const {
        if (type == Type::range) settle_all();
        return items_;
    }

protected:
    List() : Container(Type::range) {}

private:
    void settle_all() const;

    mutable std::vector<Value> items_;
};

/// Stores its items only if someone asks for all of them at once.
class Range : public List {
public:
    Range(int64_t first, int64_t end, int64_t stride);

    int64_t item(size_t index) const {
        return static_cast<int64_t>(static_cast<uint64_t>(start) +
                                    index * static_cast<uint64_t>(step));
    }

    int64_t start;
    int64_t stop;
    int64_t step;
    size_t count = 0;
};

inline size_t List::size() const {
    return type == Type::range ? static_cast<const Range*>(this)->count : items_.size();
}

[[gnu::always_inline]] inline Value List::at(size_t index) const {
    if (type == Type::range) return Value::of_integer(static_cast<const Range*>(this)->item(index));
    return settled(items_[index]);
}

inline List& Value::list() const { return *static_cast<List*>(cell()); }

inline Value make_list(std::vector<Value> items = {}, ph_variant variant = PH_PLAIN) {
    return Value::adopt(Kind::list, new List(std::move(items)), variant);
}

Value copy_list(std::span<const Value> items, ph_variant variant = PH_PLAIN);

inline Value make_range(int64_t start, int64_t stop, int64_t step) {
    return Value::adopt(Kind::list, new Range(start, stop, step), PH_RANGE);
}

/// What Ansible makes of a value that a plugin or a macro returns: a range becomes a list.
[[gnu::always_inline]] inline Value as_result(Value value) {
    if (value.variant() == PH_RANGE) [[unlikely]] {
        return copy_list(value.list().items());
    }
    return value;
}

inline bool is_tuple(const Value& value) {
    return value.variant() == PH_TUPLE || value.variant() == PH_GROUP;
}

}  // namespace host
