// Python's printf-style formatting.
#pragma once

#include "host/value/value.hpp"

namespace host {

/// pattern % values, where the pattern is text or bytes.
Value format_percent(const Value& pattern, const Value& values);

}  // namespace host
