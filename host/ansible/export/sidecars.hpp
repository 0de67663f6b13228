// Sidecars as ansible-doc wants them: one for each name, in Ansible's shape.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "host/ansible/export/output.hpp"
#include "host/discovery/candidate.hpp"

namespace host {

/// By name, for the plugins of one folder. An alias gets a copy of the sidecar that lists it, and a
/// plugin without documentation gets a page that says so.
std::map<std::string, ExportedFile> export_sidecars(const std::vector<Candidate>& plugins);

}  // namespace host
