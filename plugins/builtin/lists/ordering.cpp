// Sorting, grouping and extremes, all stable and by Python's `<`.
#include <array>

#include "plugins/builtin/lists/filters.hpp"
#include "plugins/builtin/lists/keys.hpp"

namespace builtin {
namespace {

/// An item with its key, which is worked out once.
struct Keyed {
    Value key;
    Value item;
};

template <class Key>
std::vector<Keyed> with_keys(std::span<const Value> items, const Key& key_of) {
    std::vector<Keyed> entries(items.size());
    for (size_t i = 0; i < items.size(); ++i) entries[i] = {key_of(items[i]), items[i]};
    return entries;
}

bool is_short_text(const Value& key) { return key.is_text() && key.raw().form != PH_STORED; }

/// Short text is padded with zeros and followed by its size, so it orders as one big number does.
bool precedes_as_short_text(const Value& a, const Value& b) {
    static_assert(std::endian::native == std::endian::little);
    const auto as_number = [](const Value& text) {
        const auto words = std::bit_cast<std::array<uint64_t, 2>>(text);
        return __uint128_t{__builtin_bswap64(words[0])} << 64U | __builtin_bswap64(words[1]);
    };
    return as_number(a) < as_number(b);
}

/// Unlike std::sort, a merge sort stays in bounds when the order is partial, as with NaN.
template <class Less>
void merge_sort(std::vector<Keyed>& entries, Less less) {
    std::stable_sort(entries.begin(), entries.end(),
                     [&](const Keyed& a, const Keyed& b) { return less(a.key, b.key); });
}

template <class Less>
void sort_by_key(std::vector<Keyed>& entries, bool descending, Less less) {
    if (descending) std::reverse(entries.begin(), entries.end());
    if (std::all_of(entries.begin(), entries.end(),
                    [](const Keyed& entry) { return is_short_text(entry.key); })) {
        merge_sort(entries,
                   [](const Value& a, const Value& b) { return precedes_as_short_text(a, b); });
    } else {
        merge_sort(entries, less);
    }
    if (descending) std::reverse(entries.begin(), entries.end());
}

Values without_keys(const std::vector<Keyed>& entries) {
    Values items;
    items.reserve(entries.size());
    for (const Keyed& entry : entries) items.push_back(entry.item);
    return items;
}

/// For "rack,name": each key is a tuple.
std::vector<Keyed> with_several_keys(std::span<const Value> items, std::string_view attributes,
                                     bool case_sensitive) {
    std::vector<ItemKey> columns;
    for_each_part(attributes, ',', [&](std::string_view attribute) {
        columns.emplace_back(attribute, case_sensitive);
    });
    Values row;
    return with_keys(items, [&](const Value& item) {
        row.clear();
        for (const ItemKey& column : columns) row.push_back(column(item));
        return Value::list(row, PH_TUPLE);
    });
}

Value extreme(std::span<const Value> items, const ItemKey& key_of, ph_operator beats) {
    if (items.empty()) return Value::undefined("No aggregated item, sequence was empty.");
    Keyed best{key_of(items.front()), items.front()};
    for (const Value& item : items.subspan(1)) {
        const Value key = key_of(item);
        if (key.operate(beats, best.key).truth()) best = {key, item};
    }
    return best.item;
}

}  // namespace

Values sort(const Iterable& items, Truthy descending, Truthy case_sensitive,
            const Value& attribute) {
    auto entries = attribute.is_text() && attribute.text().find(',') != std::string_view::npos
                       ? with_several_keys(items, attribute.text(), case_sensitive)
                       : with_keys(items, ItemKey(attribute, case_sensitive));
    // Equal keys need no order here, so a list of nones or of equal dicts can be sorted.
    sort_by_key(entries, descending, [](const Value& a, const Value& b) {
        return (a.is_text() || a.is_number() || a.variant() == PH_TUPLE || a != b) && a < b;
    });
    return without_keys(entries);
}

Values dictsort(const Dict& dict, Truthy case_sensitive, std::string_view by, Truthy descending) {
    if (by != "key" && by != "value") throw Error("by must be 'key' or 'value'");
    const ItemKey key_of(Value(), case_sensitive);
    std::vector<Keyed> entries;
    for (const auto& [key, value] : dict.pairs()) {
        entries.push_back({key_of(by == "key" ? key : value), Value::tuple({key, value})});
    }
    sort_by_key(entries, descending, std::less());
    return without_keys(entries);
}

/// Ansible accepts `default`, but gives up at a missing attribute before it can apply.
Values groupby(const Iterable& items, const Value& attribute, const Value& /*fallback*/,
               Truthy case_sensitive) {
    const ItemKey key_of(attribute, case_sensitive);
    auto entries = with_keys(items, key_of);
    sort_by_key(entries, false, std::less());
    const Values sorted = without_keys(entries);
    Values groups;
    for (size_t start = 0, end = 1; start < sorted.size(); start = end++) {
        while (end < sorted.size() && entries[end].key == entries[start].key) ++end;
        const Value members = Value::list(std::span(sorted).subspan(start, end - start));
        groups.push_back(Value::list({key_of.path().follow(sorted[start]), members}, PH_GROUP));
    }
    return groups;
}

Value smallest(const Iterable& items, Truthy case_sensitive, const Value& attribute) {
    return extreme(items, ItemKey(attribute, case_sensitive), PH_LESS);
}

Value largest(const Iterable& items, Truthy case_sensitive, const Value& attribute) {
    return extreme(items, ItemKey(attribute, case_sensitive), PH_GREATER);
}

}  // namespace builtin
