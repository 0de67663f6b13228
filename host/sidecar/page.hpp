// What `doc` shows of one plugin. With no sidecar, each shows what the pack's table says.
#pragma once

#include "host/sidecar/sidecar.hpp"
#include "host/sidecar/terminal.hpp"

namespace host {

std::string render_page(const Candidate& plugin, const std::optional<Sidecar>& sidecar,
                        const Terminal& terminal);

/// A call to paste into a playbook, under a comment for each option.
std::string render_snippet(const Candidate& plugin, const std::optional<Sidecar>& sidecar);

/// The shape of `ansible-doc --json`: doc, examples, metadata and return.
Value page_as_data(const Candidate& plugin, const std::optional<Sidecar>& sidecar);

}  // namespace host
