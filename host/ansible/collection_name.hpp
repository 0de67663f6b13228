// The two ways to tell a folder's NAMESPACE.NAME. Each gives nothing where it does not apply.
#pragma once

#include <string>

namespace host {

/// From galaxy.yml or MANIFEST.json, by which ansible-galaxy installs it.
std::string declared_collection_name(const std::string& folder);
/// From a path that ends in ansible_collections/NAMESPACE/NAME, by which Ansible loads it.
std::string collection_name_by_place(const std::string& folder);

}  // namespace host
