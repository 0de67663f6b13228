#include "host/inventory/listing.hpp"

#include "host/support/limits.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"
#include "host/value/stored_text.hpp"

namespace host {
namespace {

[[noreturn]] void refuse(std::string_view fault) {
    throw Error(
        fmt::format("This is not an inventory as `ansible-inventory --list` prints it: {}.", fault))
        .explain(
            "Convert an INI or YAML inventory: ansible-inventory -i hosts --list > inventory.json");
}

void require_kind(const Value& value, Kind kind, const Value& key) {
    if (value.is_none() || value.kind() == kind) return;
    refuse(fmt::format("{} is not a {}", repr(key), kind == Kind::list ? "list" : "mapping"));
}

/// None when it is not there.
Value part(const Value& owner, std::string_view key, Kind kind) {
    const Value* found = owner.is_dict() ? owner.dict().find(key) : nullptr;
    if (found == nullptr) return {};
    require_kind(*found, kind, Value::of_text(key));
    return *found;
}

std::span<const Value> items_of(const Value& list) {
    return list.is_list() ? list.list().items() : std::span<const Value>();
}

/// A name is never a template, though it may be marked unsafe or look like one.
Value as_name(const Value& name) {
    if (name.is_text()) return name;
    const auto text = written_text(name);
    if (!text) refuse("a name is not text");
    return Value::of_text(*text);
}

uint32_t number_in(Dict& names, const Value& name) {
    const size_t known = names.position(name);
    if (known != Dict::missing) return static_cast<uint32_t>(known);
    names.set(name, {});
    return static_cast<uint32_t>(names.size() - 1);
}

/// --export prints it among the variables, though it is none.
void take_priority(Listing::Group& group) {
    if (!group.variables.is_dict()) return;
    const size_t position =
        group.variables.dict().position(Value::of_text("ansible_group_priority"));
    if (position == Dict::missing) return;
    const Value& priority = group.variables.dict().at(position);
    if (!priority.is_integer())
        refuse(fmt::format("the ansible_group_priority of {} is no integer", repr(group.name)));
    group.priority = priority.integer();
    Value others = make_dict();
    others.dict().copy_slots(group.variables.dict());
    others.dict().erase(position);
    freeze(others);
    group.variables = std::move(others);
}

}  // namespace

Listing::Listing(const Value& document)
    : host_variables_(part(part(document, "_meta", Kind::dict), "hostvars", Kind::dict)),
      host_names_(host_variables_.is_dict() ? host_variables_.dict().size() : 0) {
    if (host_variables_.is_dict()) {
        for (const auto& [name, own] : host_variables_.dict().pairs())
            require_kind(own, Kind::dict, name);
    }
    group_named(Value::of_text("all"));
    group_named(Value::of_text("ungrouped"));
    for (const auto& [name, body] : document.dict().pairs()) {
        if (!name.is_text()) refuse("a group's name is not text");
        if (name.text() != "_meta") read_group(group_named(name), body);
    }
    std::vector<bool> has_parent(groups_.size());
    for (const Group& group : groups_) {
        for (const uint32_t child : group.children) has_parent[child] = true;
    }
    for (uint32_t i = 1; i < groups_.size(); ++i) {
        if (!has_parent[i]) groups_[0].children.push_back(i);
    }
    for (uint32_t i = 0; i < groups_.size(); ++i) deepen(i, i == 0 ? 0 : 1);
    host_walks_.resize(host_names_.size());
    group_walks_.resize(groups_.size());
}

std::vector<uint32_t> Listing::hosts_of(uint32_t group) {
    ++walk_;
    const auto add_new = [this](const std::vector<uint32_t>& met, std::vector<uint32_t>& walks,
                                std::vector<uint32_t>& found) {
        for (const uint32_t each : met) {
            if (std::exchange(walks[each], walk_) != walk_) found.push_back(each);
        }
    };
    std::vector<uint32_t> family{group};
    std::vector<uint32_t> hosts;
    for (size_t i = 0; i < family.size(); ++i) {
        const Group& member = groups_[family[i]];
        add_new(member.own_hosts, host_walks_, hosts);
        add_new(member.children, group_walks_, family);
    }
    return hosts;
}

uint32_t Listing::group_named(const Value& name) {
    const uint32_t group = number_in(group_names_, name);
    if (group == groups_.size()) groups_.push_back({name});
    return group;
}

void Listing::read_group(uint32_t group, const Value& body) {
    if (!body.is_container()) refuse(fmt::format("{} is no group", repr(groups_[group].name)));
    groups_[group].variables = part(body, "vars", Kind::dict);
    take_priority(groups_[group]);
    const Value hosts = body.is_list() ? body : part(body, "hosts", Kind::list);
    for (const Value& name : items_of(hosts)) {
        groups_[group].own_hosts.push_back(number_in(host_names_, as_name(name)));
    }
    const Value children = part(body, "children", Kind::list);
    for (const Value& name : items_of(children)) {
        const uint32_t child = group_named(as_name(name));
        groups_[group].children.push_back(child);
    }
}

void Listing::deepen(uint32_t group, size_t depth) {
    if (depth > groups_.size() || depth > limits::data_depth)
        refuse("a group is among its own children");
    if (depth > 0 && depth <= groups_[group].depth) return;
    groups_[group].depth = depth;
    for (const uint32_t child : groups_[group].children) deepen(child, depth + 1);
}

}  // namespace host
