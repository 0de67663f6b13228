// An INI file, as Ansible reads ansible.cfg.
#pragma once

#include <map>
#include <string>

namespace host {

/// By section and key. Keys are in lower case.
using IniKeys = std::map<std::pair<std::string, std::string>, std::string>;

/// Throws an Error that points at a malformed line.
IniKeys read_ini_file(const std::string& path);

}  // namespace host
