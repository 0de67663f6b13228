// Which Python has the user's Ansible, found without starting it.
#pragma once

#include "host/discovery/python_inspector.hpp"

namespace host {

/// `chosen` if --python gave one, or else the interpreter behind `ansible` on PATH.
/// Empty when there is neither.
std::string find_ansible_python(const std::string& chosen);

/// An absolute path, or empty. A name with a slash is a path already.
std::string find_program(const std::string& name);

/// Looks only where installers usually put packages.
AnsibleInstallation guess_installation(const std::string& interpreter);
AnsibleInstallation installation_on(std::vector<std::string> import_path);

}  // namespace host
