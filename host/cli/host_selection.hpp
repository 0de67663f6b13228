#pragma once

#include "host/cli/workspace.hpp"
#include "host/inventory/inventory.hpp"

namespace host::cli {

/// The positions of the hosts that --limit chooses, in order. Throws when there are none.
std::vector<size_t> select_hosts(const Inventory& inventory, const Invocation& given,
                                 Workspace& workspace);

}  // namespace host::cli
