#pragma once

#include "host/cli/delivery.hpp"
#include "host/cli/workspace.hpp"

namespace host::cli {

/// `render --inventory`: one file for each host. Gives the exit status.
/// It turns freeze_for_good off once it has read all that the hosts share.
int render_fleet(const Invocation& given, Workspace& workspace, const Template& source,
                 const Workspace::Layers& layers, const Delivery& delivery);

}  // namespace host::cli
