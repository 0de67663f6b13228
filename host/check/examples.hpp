// Runs the examples of a sidecar that state a result.
#pragma once

#include "host/check/child.hpp"
#include "host/check/samples.hpp"
#include "host/sidecar/sidecar.hpp"

namespace host::check {

/// The confinement's folder is also the playbook's folder.
void check_examples(const Candidate& plugin, const Sidecar& sidecar, const Confinement& confinement,
                    bool runs_impure, Report& report);

/// What the examples pass to the plugin, whether or not they state a result. Nothing impure runs.
std::vector<Call> calls_in_examples(const Candidate& plugin, const Sidecar& sidecar,
                                    const Confinement& confinement);

}  // namespace host::check
