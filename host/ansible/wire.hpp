// Values as bytes, for the way between the host and its Python worker. Both ends run this code.
#pragma once

#include "host/value/value.hpp"

namespace host {

/// Works out every deferred item. An undefined value crosses as its message. Throws for an object,
/// such as a macro.
std::string to_wire(const Value& value);
Value from_wire(std::string_view bytes);

/// What using the undefined value would report.
std::string why_undefined(const Value& undefined);

}  // namespace host
