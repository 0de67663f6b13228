#pragma once

#include "host/discovery/settings.hpp"

namespace host::cli {

/// From the files given, then from those that the settings name. An executable one is run.
std::vector<std::string> read_vault_passwords(std::vector<std::string> files,
                                              const Settings& settings);

}  // namespace host::cli
