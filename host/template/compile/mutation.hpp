// Which containers a template could change. It errs on the side of more, which costs only copying.
#pragma once

#include "host/template/run/program.hpp"

namespace host::compiling {

/// Sets `mutates_anything` and `mutated_names`.
void find_mutations(Program& program, const Node& tree);

}  // namespace host::compiling
