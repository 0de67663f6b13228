// Holds sidecars to the plugins that they describe.
#pragma once

#include "host/check/report.hpp"
#include "host/sidecar/sidecar.hpp"

namespace host::check {

/// Gives the plugin's sidecar, if it has one that can be read.
std::optional<Sidecar> check_sidecar(const Candidate& plugin, Report& report);

}  // namespace host::check
