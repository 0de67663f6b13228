// What a file is, going by its name and by the folders around it. Paths are absolute.
#pragma once

#include <string>
#include <vector>

#include "host/template/syntax.hpp"

namespace host::lint {

enum class Content : uint8_t { other, yaml, template_file };

struct File {
    std::string path;
    Content content;
    Dialect dialect;  ///< as the task that names a template sets it
};

Content content_by_ending(const std::string& file);
/// One that the user names is a template, unless it is known to be YAML.
File named_file(const std::string& path);
/// The YAML files and templates under a folder, in name order.
std::vector<File> files_in_folder(const std::string& folder);
/// The same, less the role's own tests, which no playbook that uses the role runs.
std::vector<File> files_in_role(const std::string& folder);

/// The nearest folder above `file` that is laid out as a role. Empty when there is none.
std::string role_around(const std::string& file);

}  // namespace host::lint
