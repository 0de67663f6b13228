#pragma once

#include "host/template/engine.hpp"

namespace host {

/// From a role's defaults/ or vars/: main.yml and its kin, or every file under main/.
Variables read_role_variables(const std::string& folder, Evaluator& evaluator);

}  // namespace host
