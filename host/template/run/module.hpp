// Other templates at run time: include and import.
#pragma once

#include "host/template/run/frame.hpp"

namespace host {

/// `names` is a name, or a list of which the first that exists is used.
/// `locals` is a dict of what the includer has assigned; none means "without context".
void include_template(Frame& frame, const Value& names, const Value& locals, bool ignore_missing);

/// An object whose attributes are what the template's top level assigns.
Value import_template(Frame& frame, const Value& name, const Value& locals);

void extend_template(Frame& frame, const Value& name);

}  // namespace host
