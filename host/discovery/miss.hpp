// Explains why a name was not found. Private to discovery/.
#pragma once

#include "host/discovery/search_path.hpp"

namespace host {

struct Miss {
    const PluginType& type;
    const std::string& asked;
    const std::string& sought;  ///< where the redirects led
    const Shelves& visited;
    const Resolution& resolution;
};

/// Throws NotFound.
[[noreturn]] void throw_miss(SearchPath& path, const Miss& miss);

/// A line for each.
std::string describe_redirects(std::span<const Redirect> redirects);

}  // namespace host
