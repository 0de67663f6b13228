// What Ansible's template module tells a template about itself, and where it looks for others.
#pragma once

#include "host/template/variables.hpp"

namespace host {

/// A dict of template_path, template_fullpath, template_destpath, template_mtime, template_uid,
/// template_host and template_run_date.
Value file_variables(const std::string& path, const Value& destination = {});
/// The value of ansible_managed, for when no variable has that name.
Value make_managed_text();

/// Each folder of `ansible_search_path`, then `playbook_dir` or the working directory: first its
/// templates/ and then itself.
std::vector<std::string> default_search_path(Scope& scope);

}  // namespace host
