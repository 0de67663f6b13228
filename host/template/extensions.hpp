// The tags that Ansible knows only when its setting `jinja2_extensions` names them.
#pragma once

#include "host/discovery/settings.hpp"
#include "host/template/syntax.hpp"

namespace host {

inline bool needs_extension(const Node& node) {
    return node.kind == Syntax::discard || node.is_jump();
}

/// Throws, with no place, unless the settings turn this tag on.
void require_extension(Syntax tag, const Settings& settings);

}  // namespace host
