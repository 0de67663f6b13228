// Every plugin of a type. Private to discovery/.
#pragma once

#include "host/discovery/search_path.hpp"

namespace host {

/// `only` is a collection's name, or empty for all.
Listing list_plugins(SearchPath& path, const PluginType& type, std::string_view only = {});

}  // namespace host
