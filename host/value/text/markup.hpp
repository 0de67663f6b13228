// Markup is text that is already escaped for HTML. Other text is escaped when it is joined to it.
#pragma once

#include "host/value/value.hpp"

namespace host {

void append_html_escaped(std::string& out, std::string_view text);
/// Markup stays as it is; any other value is printed and escaped.
Value escape_markup(const Value& value);

}  // namespace host
