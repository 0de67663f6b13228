#include "plugins/builtin/dicts/combine.hpp"

#include "plugins/builtin/common/flatten.hpp"
#include "plugins/builtin/common/value_set.hpp"

namespace builtin {
namespace {

struct ListMerge {
    std::string_view name;
    bool keeps_earlier;
    bool keeps_later;
    bool later_first;
    bool drops_repeats;  ///< from the earlier list, whatever the later one has too
};

constexpr ListMerge list_merges[] = {
    {.name = "replace", .keeps_later = true},
    {.name = "keep", .keeps_earlier = true},
    {.name = "append", .keeps_earlier = true, .keeps_later = true},
    {.name = "prepend", .keeps_earlier = true, .keeps_later = true, .later_first = true},
    {.name = "append_rp", .keeps_earlier = true, .keeps_later = true, .drops_repeats = true},
    {.name = "prepend_rp",
     .keeps_earlier = true,
     .keeps_later = true,
     .later_first = true,
     .drops_repeats = true},
};

const ListMerge& list_merge_named(const Value& name) {
    for (const ListMerge& merge : list_merges) {
        if (name == merge.name) return merge;
    }
    throw Error("list_merge must be replace, keep, append, prepend, append_rp or prepend_rp");
}

class Merger {
public:
    Merger(bool recursive, const ListMerge& lists) : recursive_(recursive), lists_(lists) {}

    /// A dict merged with its equal stays as it is, even where lists would be appended.
    Value merge_two(const Value& earlier, const Value& later, int depth = 0) const {
        const auto overrides = Dict(later).pairs();
        const auto base = earlier == later ? std::span<const Pair>() : Dict(earlier).pairs();
        DictBuilder merged(base.size() + overrides.size());
        for (const auto& [key, value] : base) merged.set(key, value);
        for (const auto& [key, value] : overrides) {
            merged.set(key,
                       may_merge(value) ? merge_values(merged.find(key), value, depth) : value);
        }
        return merged;
    }

    /// Equals merging two at a time from the right, without copying the result at every step.
    Value merge_many(std::span<const Value> dicts) const {
        DictBuilder values;
        std::vector<Dict> used;
        for (auto dict = dicts.rbegin(); dict != dicts.rend(); ++dict) {
            if (*dict == values) continue;
            for (const auto& [key, value] : used.emplace_back(*dict).pairs()) {
                const Value later = values.find(key);
                values.set(key, later.is_absent() ? value : merge_values(value, later, 0));
            }
        }
        DictBuilder ordered(values.size());
        for (auto dict = used.rbegin(); dict != used.rend(); ++dict) {
            for (const Pair& pair : dict->pairs()) ordered.set(pair.key, values.find(pair.key));
        }
        return ordered;
    }

private:
    bool may_merge(const Value& value) const {
        return value.is_dict() ? recursive_ : lists_.keeps_earlier && is_plain_list(value);
    }

    Value merge_values(const Value& earlier, const Value& later, int depth) const {
        if (earlier.kind() != later.kind() || !may_merge(earlier) || !may_merge(later))
            return later;
        return later.is_dict() ? merge_two(earlier, later, deeper(depth))
                               : merge_lists(earlier, later);
    }

    Value merge_lists(Value earlier, const Value& later) const {
        if (!lists_.keeps_later) return earlier;
        if (lists_.drops_repeats) {
            const ValueSet repeats(later.items());
            std::vector<Value> kept;
            for (const Value& item : earlier.items()) {
                if (!repeats.contains(item)) kept.push_back(item);
            }
            earlier = Value::list(kept);
        }
        return lists_.later_first ? later.operate(PH_ADD, earlier) : earlier.operate(PH_ADD, later);
    }

    bool recursive_;
    const ListMerge& lists_;
};

}  // namespace

Value combine(const Value& input, const Rest& others, Truthy recursive, const Value& list_merge) {
    std::vector<Value> dicts;
    dicts.reserve(1 + others.size());
    flatten_into(dicts, {&input, 1}, 1, true);
    flatten_into(dicts, others, 1, true);
    if (dicts.empty()) return DictBuilder();
    if (dicts.size() == 1) return dicts.front();
    for (const Value& dict : dicts) as<Dict>(dict, "each thing to combine");
    const Merger merger(recursive, list_merge_named(list_merge));
    return dicts.size() == 2 ? merger.merge_two(dicts[0], dicts[1]) : merger.merge_many(dicts);
}

}  // namespace builtin
