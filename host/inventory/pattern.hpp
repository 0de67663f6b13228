#pragma once

#include "host/inventory/inventory.hpp"

namespace host {

/// The hosts that a --limit names, in the inventory's order: hosts, groups, globs and slices,
/// joined by commas or colons, with & to intersect and ! to exclude. Throws when none is left.
std::vector<const Host*> select_hosts(const Inventory& inventory, const std::string& pattern);

}  // namespace host
