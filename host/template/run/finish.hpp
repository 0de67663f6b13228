// What Ansible does to a value on its way out of a template: every item is worked out, `omit` is
// dropped, tuples and their kin become lists, and an undefined value at any depth is an error.
#pragma once

#include "host/value/value.hpp"

namespace host {

/// For a result. What a variable cannot hold, such as a range or a macro, is an error.
Value finish(const Value& value);
/// For a value that is about to be printed among other text.
Value finish_for_text(const Value& value);

}  // namespace host
