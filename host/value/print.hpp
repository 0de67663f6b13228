// Values as Python prints them. An undefined value, at any depth, throws.
#pragma once

#include "host/value/value.hpp"

namespace host {

/// Appends Python's str().
void print(std::string& out, const Value& value);
/// Appends Python's repr().
void print_repr(std::string& out, const Value& value);

std::string str(const Value& value);
std::string repr(const Value& value);

/// Python's name for the type: "str", "NoneType", "dict_keys". It lives as long as the program.
std::string_view type_name(const Value& value);

}  // namespace host
