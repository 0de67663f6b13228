// A set of any values, lists and dicts included, that remembers the order they came in.
#pragma once

#include <plugin_host/value.hpp>
#include <vector>

namespace builtin {

class ValueSet {
    using Value = plugin_host::Value;

public:
    /// It has room for `capacity` values and never grows.
    explicit ValueSet(size_t capacity) : slots_(std::bit_ceil(capacity + capacity / 2 + 1)) {
        values_.reserve(capacity);
    }
    explicit ValueSet(std::span<const Value> values) : ValueSet(values.size()) {
        for (const Value& value : values) insert(value);
    }

    /// False when an equal value is there already.
    bool insert(const Value& value) {
        const uint32_t hash = hash_of(value);
        Slot& slot = slots_[locate(value, hash)];
        if (slot.number != 0) return false;
        values_.push_back(value);
        slot = {hash, static_cast<uint32_t>(values_.size())};
        return true;
    }
    /// The member that equals `value`, or null.
    const Value* find(const Value& value) const {
        const Slot& slot = slots_[locate(value, hash_of(value))];
        return slot.number == 0 ? nullptr : &values_[slot.number - 1];
    }
    bool contains(const Value& value) const { return find(value) != nullptr; }
    std::span<const Value> values() const { return values_; }

private:
    struct Slot {
        uint32_t hash = 0;
        uint32_t number = 0;  ///< counts values from 1, so that 0 is a free slot
    };

    static uint32_t hash_of(const Value& value) {
        return static_cast<uint32_t>(value.hash() * 0x9e3779b97f4a7c15U >> 32U);
    }
    size_t locate(const Value& value, uint32_t hash) const {
        const size_t mask = slots_.size() - 1;
        for (size_t at = hash & mask;; at = (at + 1) & mask) {
            const Slot& slot = slots_[at];
            if (slot.number == 0 || (slot.hash == hash && values_[slot.number - 1] == value)) {
                return at;
            }
        }
    }

    std::vector<Slot> slots_;
    std::vector<Value> values_;
};

}  // namespace builtin
