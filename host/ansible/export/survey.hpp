// What a collection or a playbook's folder holds, as far as `export` cares.
#pragma once

#include <string>
#include <vector>

#include "host/discovery/plugin_type.hpp"

namespace host {

/// Paths are relative to the surveyed folder.
struct PackFolder {
    const PluginType* type = nullptr;
    std::string path;
    std::string utilities;       ///< the plugin_utils of its collection, playbook or role
    std::string collection;      ///< empty outside one
    std::string prefix;          ///< makes a name a full name; empty outside a collection
    bool has_libraries = false;  ///< those in its __native/ count
};

struct Survey {
    std::string collection;           ///< NAMESPACE.NAME; empty for a playbook's folder
    std::vector<PackFolder> folders;  ///< those that have libraries
    std::vector<std::string> other_files;
};

/// Passes over version control, build trees, the runtime of an earlier export, and `left_out`.
Survey survey_folder(const std::string& folder, const std::string& left_out);

}  // namespace host
