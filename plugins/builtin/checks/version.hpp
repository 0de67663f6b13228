// Comparing version numbers.
#pragma once

#include <plugin_host/convert.hpp>

namespace builtin {

using namespace plugin_host;

bool compare_versions(const Value& input, const Value& other, std::string_view comparison,
                      const Value& strict, const Value& version_type);

}  // namespace builtin
