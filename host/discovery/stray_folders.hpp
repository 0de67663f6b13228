// Folders that look as if they were searched, and are not. Private to discovery/.
#pragma once

#include "host/discovery/search_path.hpp"

namespace host {

struct StrayFolder {
    std::string path;
    std::string reason;  ///< reads like "is never searched: ..."
};

/// Those that hold plugins of the type.
std::vector<StrayFolder> stray_folders(SearchPath& path, const PluginType& type);
/// Collections that are one folder level off.
std::vector<StrayFolder> misplaced_collections(SearchPath& path);

}  // namespace host
