// What `doctor` reports. Private to discovery/.
#pragma once

#include "host/discovery/search_path.hpp"

namespace host {

std::vector<Finding> diagnose(SearchPath& path);

}  // namespace host
