#include "host/inventory/inventory.hpp"

#include <arpa/inet.h>

#include <algorithm>

#include "host/support/limits.hpp"
#include "host/value/access.hpp"
#include "host/value/dict.hpp"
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

/// None when it is not there.
Value part(const Value& owner, std::string_view key, Kind kind) {
    const Value* found = owner.is_dict() ? owner.dict().find(key) : nullptr;
    if (found == nullptr || found->is_none()) return {};
    if (found->kind() != kind)
        refuse(fmt::format("'{}' is not a {}", key, kind == Kind::list ? "list" : "mapping"));
    return *found;
}

std::vector<Value> names_in(const Value& list) {
    std::vector<Value> names;
    for (const Value& name : list.is_list() ? list.list().items() : std::span<const Value>()) {
        // A name is never a template, though it may be marked unsafe or look like one.
        const auto text = written_text(name);
        if (!text) refuse("a name is not text");
        names.push_back(Value::of_text(*text));
    }
    return names;
}

struct Group {
    Value name;
    std::vector<Value> own_hosts;
    std::vector<size_t> children;
    Value variables;
    size_t depth = 0;
};

class Groups {
public:
    explicit Groups(const Value& listing) {
        index_of(Value::of_text("all"));
        index_of(Value::of_text("ungrouped"));
        for (const auto& [name, body] : listing.dict().pairs()) {
            if (!name.is_text()) refuse("a group's name is not text");
            if (name.text() != "_meta") read(index_of(name), body);
        }
        std::vector<bool> has_parent(all.size());
        for (const Group& group : all) {
            for (const size_t child : group.children) has_parent[child] = true;
        }
        for (size_t i = 1; i < all.size(); ++i) {
            if (!has_parent[i]) all[0].children.push_back(i);
        }
        for (size_t i = 0; i < all.size(); ++i) deepen(i, i == 0 ? 0 : 1);
    }

    /// Breadth first, as Ansible lists them.
    Value hosts_of(size_t group) const {
        std::vector<size_t> family{group};
        std::vector<bool> seen(all.size());
        const Value hosts = make_dict();
        for (size_t i = 0; i < family.size(); ++i) {
            for (const Value& host : all[family[i]].own_hosts) hosts.dict().set(host, {});
            for (const size_t child : all[family[i]].children) {
                if (!seen[child]) family.push_back(child);
                seen[child] = true;
            }
        }
        return elements(hosts);
    }

    std::vector<Group> all;

private:
    size_t index_of(const Value& name) {
        if (const size_t known = names_.position(name); known != Dict::missing) return known;
        names_.set(name, {});
        all.push_back({name});
        return all.size() - 1;
    }

    void read(size_t group, const Value& body) {
        if (!body.is_dict() && !body.is_list())
            refuse(fmt::format("{} is no group", repr(all[group].name)));
        all[group].own_hosts = names_in(body.is_list() ? body : part(body, "hosts", Kind::list));
        all[group].variables = part(body, "vars", Kind::dict);
        for (const Value& name : names_in(part(body, "children", Kind::list))) {
            const size_t child = index_of(name);
            all[group].children.push_back(child);
        }
    }

    void deepen(size_t group, size_t depth) {
        if (depth > all.size() || depth > limits::data_depth)
            refuse("a group is among its own children");
        if (depth > 0 && depth <= all[group].depth) return;
        all[group].depth = depth;
        for (const size_t child : all[group].children) deepen(child, depth + 1);
    }

    Dict names_{0};
};

Value short_name(const std::string& name) {
    in_addr address{};
    return Value::of_text(
        inet_pton(AF_INET, name.c_str(), &address) == 1 ? name : name.substr(0, name.find('.')));
}

}  // namespace

Inventory read_inventory(const Value& listing) {
    const Groups groups(listing);
    Inventory inventory{{}, make_dict(groups.all.size())};
    std::vector<const Group*> by_precedence;
    for (size_t i = 0; i < groups.all.size(); ++i) {
        inventory.groups.dict().set(groups.all[i].name, groups.hosts_of(i));
        by_precedence.push_back(&groups.all[i]);
    }
    std::sort(by_precedence.begin(), by_precedence.end(), [](const Group* a, const Group* b) {
        return std::pair(a->depth, a->name.text()) < std::pair(b->depth, b->name.text());
    });

    Dict positions(0);
    for (const Value& name : inventory.groups.dict().at(0).list().items()) {
        positions.set(name, {});
        inventory.hosts.push_back({std::string(name.text())});
    }
    std::vector<std::vector<Value>> group_names(inventory.hosts.size());
    for (const Group* group : by_precedence) {
        for (const Value& name : inventory.groups.dict().find(group->name)->list().items()) {
            const size_t host = positions.position(name);
            if (group->variables.is_dict()) inventory.hosts[host].variables.add(group->variables);
            if (group->depth > 0) group_names[host].push_back(group->name);
        }
    }

    const Value own_variables = part(part(listing, "_meta", Kind::dict), "hostvars", Kind::dict);
    for (size_t i = 0; i < inventory.hosts.size(); ++i) {
        auto& [name, variables] = inventory.hosts[i];
        if (Value own = part(own_variables, name, Kind::dict); own.is_dict())
            variables.add(std::move(own));
        std::sort(group_names[i].begin(), group_names[i].end(),
                  [](const Value& a, const Value& b) { return a.text() < b.text(); });
        variables.add_results(make_dict({{"inventory_hostname", Value::of_text(name)},
                                         {"inventory_hostname_short", short_name(name)},
                                         {"group_names", make_list(std::move(group_names[i]))},
                                         {"groups", inventory.groups}}));
    }
    return inventory;
}

}  // namespace host
