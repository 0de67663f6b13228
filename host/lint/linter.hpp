// Decides which files to check, what each is, and which plugins it can see.
#pragma once

#include "host/discovery/finder.hpp"
#include "host/lint/findings.hpp"

namespace host::lint {

struct Report {
    Findings findings;
    size_t file_count = 0;
};

/// Each path is a template, a YAML file or a folder. Throws when one does not exist.
Report lint_paths(const std::vector<std::string>& paths, const SearchOptions& options);

}  // namespace host::lint
