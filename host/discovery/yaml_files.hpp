// Files that Ansible knows by their stem, such as a role's tasks/main.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace host {

/// STEM.yml, or the same with another of the endings that Ansible accepts.
std::optional<std::string> yaml_file_at(const std::string& stem);

/// That file, or else every vars file under the folder STEM, in name order.
std::vector<std::string> role_variable_files(const std::string& stem);
/// The same for group_vars/ and host_vars/, where STEM itself hides STEM.yml.
std::vector<std::string> inventory_variable_files(const std::string& stem);

/// For when STEM.yml was sought in vain: warns of a STEM.YML, which Ansible does not read either.
void warn_of_wrong_case(const std::string& stem);

}  // namespace host
