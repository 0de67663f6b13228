// The variables that Ansible itself sets. Each function gives a dict of them.
#pragma once

#include "host/discovery/finder.hpp"
#include "host/play/playbook.hpp"
#include "host/play/tags.hpp"

namespace host::play {

/// `inventory_hostname`, `ansible_facts` and the like. A playbook may set these, to stand in for a
/// real host.
Value variables_of_host(const std::string& name, const Value& cached_facts);
/// `playbook_dir` and the like, which nothing overrides.
Value variables_of_run(const Finder& finder, const TagChoice& tags, int64_t verbosity);
/// `ansible_play_name` and the like, which nothing overrides and `hostvars` lacks.
Value variables_of_play(const Play& play, const std::string& title);

Value text_list(const std::vector<std::string>& texts);
/// A dict of the same items, which is not frozen.
Value copy_of(const Value& dict);

}  // namespace host::play
