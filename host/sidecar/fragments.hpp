// Documentation that several plugins share, in Python files under doc_fragments/.
#pragma once

#include "host/discovery/finder.hpp"
#include "host/sidecar/sidecar.hpp"

namespace host {

/// Replaces `extends_documentation_fragment` by what it names. The plugin's own words win.
/// A fragment that cannot be found earns a warning.
void add_fragments(Finder& finder, Sidecar& sidecar);

}  // namespace host
