#include "host/value/dict.hpp"

#include "host/support/limits.hpp"
#include "host/value/compare.hpp"

namespace host {
namespace {

constexpr size_t most_unindexed = 12;

bool same_key(const Value& stored, const Value& key) {
    if (stored.is_identical(key)) return true;
    if (!key.is_text()) return equal(stored, key);
    return (stored.is_stored() || key.is_stored()) && stored.is_text() &&
           stored.text() == key.text();
}

}  // namespace

/// The key's slot in the index, or the empty one where it would go.
size_t Dict::probe(const Value& key) const {
    const size_t mask = index_.size() - 1;
    size_t slot = hash(key) & mask;
    while (index_[slot] != 0 && !same_key(pairs_[index_[slot] - 1].key, key)) {
        slot = (slot + 1) & mask;
    }
    return slot;
}

size_t Dict::search(const Value& key) const {
    if (!key.is_text()) require_hashable(key);
    if (!index_.empty()) return size_t{index_[probe(key)]} - 1;
    for (size_t i = 0; i < pairs_.size(); ++i) {
        if (same_key(pairs_[i].key, key)) return i;
    }
    return missing;
}

void Dict::rebuild_index() {
    index_.assign(size() > most_unindexed ? std::bit_ceil(2 * pairs_.capacity()) : 0, 0);
    if (index_.empty()) return;
    for (uint32_t i = 0; i < size(); ++i) index_[probe(pairs_[i].key)] = i + 1;
}

const Value* Dict::find(std::string_view key) const { return find(Value::of_text(key)); }

std::span<const Pair> Dict::pairs() const {
    if (is_lazy()) {
        for (Pair& pair : pairs_) settled(pair.value);
        expander_ = nullptr;
    }
    return pairs_;
}

Value Dict::set(Value key, Value value) {
    const bool is_indexed = !index_.empty();
    if (is_indexed && !key.is_text()) require_hashable(key);
    const size_t slot = is_indexed ? probe(key) : 0;
    const size_t found = is_indexed ? size_t{index_[slot]} - 1 : position(key);
    if (found != missing) return std::exchange(pairs_[found].value, std::move(value));

    has_markup_key_ = has_markup_key_ || key.variant() == PH_MARKUP;
    pairs_.push_back({std::move(key), std::move(value)});
    if (size() <= most_unindexed) return {};
    check_list_size(size());
    if (2 * size() > index_.size()) {
        rebuild_index();
    } else {
        index_[slot] = static_cast<uint32_t>(size());
    }
    return {};
}

void Dict::erase(size_t position) {
    pairs_.erase(pairs_.begin() + static_cast<ptrdiff_t>(position));
    rebuild_index();
}

void Dict::clear() {
    pairs_.clear();
    index_.clear();
}

void Dict::copy_slots(const Dict& other) {
    pairs_ = other.pairs_;
    index_ = other.index_;
    has_markup_key_ = other.has_markup_key_;
    expander_ = other.expander_;
}

Value make_dict(std::initializer_list<std::pair<std::string_view, Value>> fields) {
    Value dict = make_dict(fields.size());
    for (const auto& [name, value] : fields) dict.dict().set(name, value);
    return dict;
}

}  // namespace host
