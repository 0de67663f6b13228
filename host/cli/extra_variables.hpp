#pragma once

#include "host/template/engine.hpp"

namespace host::cli {

/// What one -e gives: `@FILE`, JSON or YAML in braces, or `NAME=TEXT` pairs. A dict.
Value read_extra_variables(const std::string& argument, Evaluator& evaluator);

}  // namespace host::cli
