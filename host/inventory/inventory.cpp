#include "host/inventory/inventory.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <numeric>

#include "host/inventory/listing.hpp"
#include "host/value/list.hpp"

namespace host {
namespace {

Value short_name(const Value& name) {
    const size_t dot = name.text().find('.');
    in_addr address{};
    const bool is_whole = dot == std::string_view::npos ||
                          inet_pton(AF_INET, std::string(name.text()).c_str(), &address) == 1;
    return is_whole ? name : Value::of_text(name.text().substr(0, dot));
}

std::vector<uint32_t> by_precedence(const std::vector<Listing::Group>& groups) {
    std::vector<uint32_t> order(groups.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](uint32_t a, uint32_t b) {
        return std::tuple(groups[a].depth, groups[a].priority, groups[a].name.text()) <
               std::tuple(groups[b].depth, groups[b].priority, groups[b].name.text());
    });
    return order;
}

}  // namespace

Inventory::Inventory(const Value& listing) {
    Listing read(listing);
    const std::vector<Listing::Group>& groups = read.groups();
    own_variables_ = read.host_variables();

    groups_ = make_dict(groups.size());
    std::vector<std::vector<uint32_t>> members;
    for (uint32_t group = 0; group < groups.size(); ++group) {
        std::vector<Value> names;
        names.reserve(members.emplace_back(read.hosts_of(group)).size());
        for (const uint32_t host : members.back()) names.push_back(read.host_name(host));
        groups_.dict().set(groups[group].name, make_list(std::move(names)));
    }
    host_names_ = groups_.dict().at(0);

    std::vector<uint32_t> position_of(members[0].size());
    for (uint32_t i = 0; i < position_of.size(); ++i) position_of[members[0][i]] = i;
    layers_of_host_.resize(position_of.size());
    for (const uint32_t group : by_precedence(groups)) {
        for (const uint32_t host : members[group])
            layers_of_host_[position_of[host]].push_back(static_cast<uint32_t>(layers_.size()));
        layers_.push_back({group == 0 ? Value() : groups[group].name, groups[group].variables});
    }

    placeholders_ = make_dict({{"inventory_hostname", {}},
                               {"inventory_hostname_short", {}},
                               {"group_names", {}},
                               {"groups", groups_}});
    freeze(placeholders_);
    freeze(listing);
}

Variables Inventory::variables_of(size_t host) const {
    Variables variables;
    std::vector<Value> group_names;
    for (const uint32_t layer : layers_of_host_[host]) {
        if (layers_[layer].variables.is_dict()) variables.add(layers_[layer].variables);
        if (!layers_[layer].group_name.is_none()) group_names.push_back(layers_[layer].group_name);
    }
    std::sort(group_names.begin(), group_names.end(),
              [](const Value& a, const Value& b) { return a.text() < b.text(); });

    const Value& name = host_names_.list().items()[host];
    const Value* own = own_variables_.is_dict() ? own_variables_.dict().find(name) : nullptr;
    if (own != nullptr && own->is_dict()) variables.add(*own);

    Value described = make_dict();
    described.dict().copy_slots(placeholders_.dict());
    const std::span<Pair> slots = described.dict().slots();
    slots[0].value = name;
    slots[1].value = short_name(name);
    slots[2].value = make_list(std::move(group_names));
    variables.add_results(std::move(described));
    return variables;
}

}  // namespace host
