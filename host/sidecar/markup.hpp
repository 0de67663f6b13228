// Ansible's documentation markup: C(code), B(bold), L(text,address) and the rest.
#pragma once

#include "host/sidecar/terminal.hpp"

namespace host {

/// Gives one line. Control characters in `text` are spelled out, never passed on.
std::string render_markup(std::string_view text, const Terminal& terminal);

}  // namespace host
