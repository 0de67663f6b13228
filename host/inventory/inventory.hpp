// Hosts and groups, from what `ansible-inventory --list` prints, with or without --export.
#pragma once

#include "host/template/variables.hpp"

namespace host {

struct Host {
    std::string name;
    /// Its groups' variables, then its own, then inventory_hostname, group_names and groups.
    Variables variables;
};

struct Inventory {
    std::vector<Host> hosts;  ///< in the order of the group `all`
    Value groups;             ///< each group's name to its hosts' names, its children's included
};

Inventory read_inventory(const Value& listing);

}  // namespace host
