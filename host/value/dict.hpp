// A dict that keeps insertion order. Keys are equal as in Python, so 1, 1.0 and true are one key.
#pragma once

#include <vector>

#include "host/value/container.hpp"

namespace host {

class Dict : public Container {
public:
    static constexpr size_t missing = SIZE_MAX;

    explicit Dict(size_t expected_size) : Container(Type::dict) { pairs_.reserve(expected_size); }

    size_t size() const { return pairs_.size(); }

    /// The key's place in insertion order, or `missing`. Throws for a key that is a list or a dict.
    [[gnu::always_inline]] size_t position(const Value& key) const {
        // Short text is its own sixteen bytes, so a small dict needs no hashing and no interning.
        if (!key.is_text() || key.is_stored() || !index_.empty() || has_markup_key_) {
            return search(key);
        }
        for (const Pair& pair : pairs_) {
            if (pair.key.is_identical(key)) return static_cast<size_t>(&pair - pairs_.data());
        }
        return missing;
    }
    /// A quick way to confirm a guess. It may miss a key that is long.
    bool has_at(size_t position, const Value& key) const {
        return position < size() && pairs_[position].key.is_identical(key);
    }
    /// Null when there is no such key. The other items are left as they are.
    [[gnu::always_inline]] const Value* find(const Value& key) const {
        const size_t found = position(key);
        return found == missing ? nullptr : &at(found);
    }
    const Value* find(std::string_view key) const;
    const Value& at(size_t position) const { return settled(pairs_[position].value); }

    std::span<const Pair> pairs() const;
    /// The pairs as they are stored, some values perhaps deferred. Keys must stay as they are.
    std::span<Pair> slots() const { return pairs_; }

    /// Gives the value that was replaced, or none.
    Value set(Value key, Value value);
    void set(std::string_view key, Value value) { set(Value::of_text(key), std::move(value)); }
    void erase(size_t position);
    void clear();
    /// Becomes a copy of the other's slots, without hashing them again.
    void copy_slots(const Dict& other);

private:
    size_t search(const Value& key) const;
    size_t probe(const Value& key) const;
    void rebuild_index();

    mutable std::vector<Pair> pairs_;
    std::vector<uint32_t> index_;  ///< open addressing, of position + 1; empty while small
    bool has_markup_key_ = false;
};

inline Dict& Value::dict() const { return *static_cast<Dict*>(cell()); }

inline Value make_dict(size_t expected_size = 0, ph_variant variant = PH_PLAIN) {
    return Value::adopt(Kind::dict, new Dict(expected_size), variant);
}

/// make_dict({{"name", Value::of_text(name)}})
Value make_dict(std::initializer_list<std::pair<std::string_view, Value>> fields);

}  // namespace host
