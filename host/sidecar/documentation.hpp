// A plugin's documentation, wherever it is kept: in a sidecar, in a Python file, or in fragments.
#pragma once

#include "host/discovery/finder.hpp"
#include "host/sidecar/sidecar.hpp"

namespace host {

/// With the fragments that it extends. Nothing when the plugin is undocumented.
std::optional<Sidecar> find_documentation(Finder& finder, const Candidate& plugin);

/// Its `short_description`. This seldom needs Python, so thousands are quick.
std::optional<std::string> find_summary(Finder& finder, const Candidate& plugin);

}  // namespace host
