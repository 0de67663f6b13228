// The lookups that only rearrange their terms, as `with_*` loops use them.
#include "plugins/builtin/loops/sequence.hpp"

namespace builtin {
namespace {

bool is_list_or_tuple(const Value& value) {
    const ph_variant variant = value.variant();
    return value.is_list() && (variant == PH_PLAIN || variant == PH_TUPLE || variant == PH_GROUP);
}

/// Adds `item`, or its items, down to `levels` lists deep.
void spread(const Value& item, int levels, Values& out) {
    if (levels == 0 || !is_list_or_tuple(item)) return out.push_back(item);
    for (const Value& inner : item.items()) spread(inner, levels - 1, out);
}

std::vector<List> lists_in(Rest terms) {
    if (terms.empty()) throw Error("it needs at least one list");
    std::vector<List> lists;
    for (const Value& term : terms) lists.push_back(as<Iterable>(term, "each term"));
    return lists;
}

Value list(Rest terms) { return Value::list(terms); }

Values items(Rest terms) {
    Values all;
    for (const Value& term : terms) spread(term, 1, all);
    return all;
}

Values indexed_items(Rest terms) {
    Values all = items(terms);
    for (size_t i = 0; i < all.size(); ++i) all[i] = Value::tuple({i, all[i]});
    return all;
}

Values dict(Rest terms) {
    Values entries;
    for (const Value& term : terms) {
        for (const auto& [key, value] : as<Dict>(term, "each term").pairs()) {
            entries.push_back(DictBuilder{{"key", key}, {"value", value}});
        }
    }
    return entries;
}

Values nested(Rest terms) {
    const std::vector<List> lists = lists_in(terms);
    double size = 1;
    for (const List& one : lists) size = one.empty() ? 0 : size * static_cast<double>(one.size());
    check_item_count(size);

    Values rows(static_cast<size_t>(size));
    Values row;
    for (size_t number = 0; number < rows.size(); ++number) {
        row.clear();
        size_t period = rows.size();
        for (const List& one : lists) {
            period /= one.size();
            spread(one[number / period % one.size()], 2, row);
        }
        rows[number] = Value::list(row);
    }
    return rows;
}

Values together(Rest terms) {
    const std::vector<List> lists = lists_in(terms);
    size_t size = 0;
    for (const List& one : lists) size = std::max(size, one.size());

    Values rows(size);
    Values row;
    for (size_t i = 0; i < size; ++i) {
        row.clear();
        for (const List& one : lists) spread(i < one.size() ? one[i] : Value(), 1, row);
        rows[i] = Value::list(row);
    }
    return rows;
}

/// Whether this is the registered result of a task that did not run.
bool was_skipped(const Value& result) {
    const Value skipped = result.find("skipped");
    return !skipped.is_absent() && (!skipped.is_boolean() || skipped.truth());
}

/// Gives a copy of `parent` that lacks the list at `keys`, and that list. Nothing if it is missing.
std::optional<std::pair<Value, List>> detach(const Value& parent,
                                             std::span<const std::string_view> keys,
                                             int depth = 0) {
    const Value key = keys.front();
    const Value child = parent.is_dict() ? parent.find(key) : Value::scalar(PH_ABSENT);
    if (child.is_absent()) return std::nullopt;
    const bool is_last = keys.size() == 1;
    if (is_last && !is_plain_list(child)) {
        throw Error("the key " + key.repr() + " must hold a list, not " + child.type_name());
    }
    auto detached =
        is_last ? std::pair(Value(), List(child)) : detach(child, keys.subspan(1), deeper(depth));
    if (!detached) return std::nullopt;

    DictBuilder copy;
    for (const auto& [name, value] : Dict(parent).pairs()) {
        if (name != key) {
            copy.set(name, value);
        } else if (!is_last) {
            copy.set(name, detached->first);
        }
    }
    detached->first = copy;
    return detached;
}

Values subelements(Rest terms) {
    if (terms.size() < 2 || terms.size() > 3) {
        throw Error("it takes a list or a dict, a key, and optionally a dict of flags");
    }
    const auto keys = split_at(as<std::string_view>(terms[1], "the key"), ".");
    const bool skip_missing =
        terms.size() == 3 && flag_option(as<Dict>(terms[2], "the flags").find("skip_missing"));

    Values parents;
    if (!terms[0].is_dict()) {
        spread(as<List>(terms[0], "the first term"), 1, parents);
    } else if (!was_skipped(terms[0])) {
        for (const auto& entry : Dict(terms[0]).pairs()) parents.push_back(entry.value);
    }
    Values pairs;
    for (const Value& parent : parents) {
        if (was_skipped(as<Dict>(parent, "each item"))) continue;
        if (const auto detached = detach(parent, keys)) {
            for (const Value& child : detached->second) {
                pairs.push_back(Value::tuple({detached->first, child}));
            }
        } else if (!skip_missing) {
            throw Error("an item has no key " + terms[1].repr());
        }
    }
    return pairs;
}

}  // namespace

PLUGIN_HOST_LOOKUPS(lenient_lookup<dict>("dict"), lenient_lookup<indexed_items>("indexed_items"),
                    lenient_lookup<items>("items"), lenient_lookup<list>("list"),
                    lenient_lookup<nested>("nested"),
                    lenient_lookup<sequence>("sequence", arg("start") = defaults::start,
                                             arg("end") = none, arg("count") = none,
                                             arg("stride") = defaults::stride,
                                             arg("format") = defaults::format),
                    lenient_lookup<subelements>("subelements"),
                    lenient_lookup<together>("together"));

}  // namespace builtin
