#pragma once

#include "host/template/engine.hpp"

namespace host {

/// STEM.yml or its kin, or every file under the folder STEM.
std::vector<std::string> variable_files_at(const std::string& stem);

/// From a role's defaults/ or vars/: main.yml and its kin, or every file under main/.
Variables read_role_variables(const std::string& folder, Evaluator& evaluator);

}  // namespace host
