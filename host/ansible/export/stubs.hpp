// The Python files through which Ansible finds a pack's plugins.
#pragma once

#include <span>
#include <string>

#include "host/discovery/pack_file.hpp"

namespace host {

struct StubTarget {
    const PluginType& type;
    std::string pack;    ///< from the stub's folder
    std::string bridge;  ///< the runtime's package, from the stub's folder
    std::string prefix;  ///< makes a name a full name: "example_corp.platform."
};

/// A lookup's or callback's stub has exactly one entry.
std::string make_stub(const StubTarget& target, std::span<const PackEntry> entries);

}  // namespace host
