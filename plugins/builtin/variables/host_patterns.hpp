// Ansible's patterns for choosing hosts.
#pragma once

#include "plugins/builtin/common/lookup.hpp"

namespace builtin {

/// The hosts in the variable `groups` that patterns such as "web:&prod:!web3" select.
std::vector<std::string_view> inventory_hostnames(Rest terms);

}  // namespace builtin
