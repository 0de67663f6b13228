// Runs the examples of a sidecar that state a result.
#pragma once

#include "host/check/child.hpp"
#include "host/sidecar/sidecar.hpp"

namespace host::check {

/// The confinement's folder is also the playbook's folder.
void check_examples(const Candidate& plugin, const Sidecar& sidecar, const Confinement& confinement,
                    bool runs_impure, Report& report);

}  // namespace host::check
