// Decides which files an export has. Nothing is written here, and no pack's code runs.
#pragma once

#include "host/ansible/export/output.hpp"

namespace host {

class PythonInspector;

/// `source` is a collection, which goes to `destination`/ansible_collections/NS/NAME, or a
/// playbook's folder, which goes to `destination` itself. Exported onto itself, a folder only
/// gains files, and its packs stay where they are. `python` may be null; it tells the names
/// in a collection's Python files.
Export plan_export(const std::string& source, const std::string& destination,
                   PythonInspector* python);

}  // namespace host
