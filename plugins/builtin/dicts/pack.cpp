// Filters that reach into dicts, or turn them into lists and back.
#include <plugin_host/pack.hpp>

#include "plugins/builtin/common/kinds.hpp"
#include "plugins/builtin/common/limits.hpp"
#include "plugins/builtin/dicts/combine.hpp"

namespace builtin {
namespace {

using Values = std::vector<Value>;

Value attr(const Value& input, const Value& name) {
    as<std::string_view>(name, "name");
    return input.attribute(name);
}

Value extract(const Value& key, const Value& container, const Value& more_keys) {
    Value found = container.subscript(key);
    if (more_keys.is_none()) return found;
    if (!is_plain_list(more_keys)) return found.subscript(more_keys);
    for (const Value& next : more_keys.items()) found = found.subscript(next);
    return found;
}

Values items(const Value& input) {
    Values tuples;
    if (is_missing_else(input)) return tuples;
    const auto pairs = as<Dict>(input, "the input").pairs();
    tuples.reserve(pairs.size());
    for (const auto& [key, value] : pairs) tuples.push_back(Value::tuple({key, value}));
    return tuples;
}

Values dict2items(const Dict& dict, const Value& key_name, const Value& value_name) {
    const auto pairs = dict.pairs();
    Values entries;
    entries.reserve(pairs.size());
    for (const auto& [key, value] : pairs) {
        entries.push_back(DictBuilder{{key_name, key}, {value_name, value}});
    }
    return entries;
}

Value field_of(const Value& entry, const Value& name) {
    const Value field = entry.find(name);
    if (!field.is_absent()) return field;
    if (entry.is_dict()) throw Error("an item has no key " + name.repr());
    throw Error("each item must be a dict, not " + entry.type_name());
}

Dict items2dict(const List& entries, const Value& key_name, const Value& value_name) {
    if (!is_ordered_list(entries)) throw Error("the input must be a list, not set");
    DictBuilder dict(entries.size());
    for (const Value& entry : entries) {
        const Value key = field_of(entry, key_name);
        dict.set(key, field_of(entry, value_name));
    }
    return dict;
}

/// The items of a list, or the values of a dict.
Values records_of(const Value& input) {
    Values records;
    if (input.is_list()) {
        const auto items = input.items();
        records.assign(items.begin(), items.end());
    } else if (input.is_dict()) {
        for (const Pair& pair : Dict(input).pairs()) records.push_back(pair.value);
    } else {
        throw Error("the input must be a list or a dict, not " + input.type_name());
    }
    return records;
}

Dict rekey_on_member(const Value& input, const Value& member, std::string_view duplicates) {
    if (duplicates != "error" && duplicates != "overwrite") {
        throw Error("duplicates must be 'error' or 'overwrite'");
    }
    const Values records = records_of(input);
    DictBuilder rekeyed(records.size());
    for (const Value& record : records) {
        const Value key = field_of(as<Dict>(record, "each item"), member);
        if (duplicates == "error" && !rekeyed.find(key).is_absent()) {
            throw Error("the key " + key.repr() + " is not unique");
        }
        rekeyed.set(key, record);
    }
    return rekeyed;
}

std::span<const Value> children_of(Value parent, std::span<const Value> path, bool skip_missing) {
    for (const Value& key : path) {
        const Value child = parent.find(key);
        if (child.is_absent() && skip_missing && parent.is_dict()) return {};
        parent = child.is_absent() ? field_of(parent, key) : child;
    }
    if (!is_plain_list(parent))
        throw Error("subelements must lead to a list, not to " + parent.type_name());
    return parent.items();
}

Values subelements(const Value& input, const Value& path, Truthy skip_missing) {
    if (input.is_list() && !is_plain_list(input)) {
        throw Error("the input must be a list or a dict, not " + input.type_name());
    }
    if (!path.is_text() && !is_plain_list(path)) {
        throw Error("subelements must be text or a list, not " + path.type_name());
    }
    const auto keys = (path.is_text() ? call_method(path, "split", {"."}) : path).items();
    Values tuples;
    for (const Value& parent : records_of(input)) {
        const auto children = children_of(parent, keys, skip_missing);
        check_item_count(tuples.size() + children.size());
        for (const Value& child : children) tuples.push_back(Value::tuple({parent, child}));
    }
    return tuples;
}

}  // namespace
}  // namespace builtin

using namespace builtin;

PLUGIN_HOST_FILTERS(
    filter<attr>("attr", arg("name")),
    filter<combine>("combine", arg("dicts"), arg("recursive") = false,
                    arg("list_merge") = "replace"),
    filter<dict2items>("dict2items", arg("key_name") = "key", arg("value_name") = "value"),
    filter<extract>("extract", arg("container"), arg("morekeys") = none), filter<items>("items"),
    filter<items2dict>("items2dict", arg("key_name") = "key", arg("value_name") = "value"),
    filter<rekey_on_member>("rekey_on_member", arg("key"), arg("duplicates") = "error"),
    filter<subelements>("subelements", arg("subelements"), arg("skip_missing") = false));
