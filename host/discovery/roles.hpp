// Finds a role and those that it depends on.
#pragma once

#include "host/discovery/collections.hpp"

namespace host {

struct RolePlaces {
    std::string playbook_dir;  ///< empty for none
    std::vector<std::string> roles_path;
    std::vector<std::string> listed_collections;
};

/// Each once, a dependency before its parent, so the role itself is last.
/// Throws when one is missing, or when they depend on each other.
std::vector<Role> find_role_and_dependencies(std::string_view name_or_folder,
                                             const RolePlaces& places, Collections& collections);

}  // namespace host
