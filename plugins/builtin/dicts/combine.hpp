// Merging dicts.
#pragma once

#include <plugin_host/convert.hpp>

namespace builtin {

using namespace plugin_host;

Value combine(const Value& input, const Rest& others, Truthy recursive, const Value& list_merge);

}  // namespace builtin
