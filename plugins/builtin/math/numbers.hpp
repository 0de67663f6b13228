// Converting between integers, floats and text, and rounding.
#pragma once

#include <plugin_host/convert.hpp>

namespace builtin {

using namespace plugin_host;

Value to_int(const Value& input, const Value& fallback, const Value& base);
Value to_float(const Value& input, const Value& fallback);
Value absolute(const Value& input);
Value round_number(const Value& input, const Value& precision, std::string_view method);

}  // namespace builtin
