// Playbook keywords, for `doc -t keyword`.
#pragma once

#include "host/discovery/finder.hpp"
#include "host/value/value.hpp"

namespace host {

/// A dict from each keyword to the installed Ansible's description. Throws without an Ansible.
Value keyword_descriptions(const Finder& finder);

/// The shape of `ansible-doc -t keyword --json`: where it applies, its type and how it is rendered.
Value keyword_as_data(std::string_view keyword, const Value& description);

}  // namespace host
