// What `check` finds.
#pragma once

#include <string>
#include <vector>

#include "host/discovery/candidate.hpp"

namespace host::check {

/// docs/writing-packs.md describes each.
enum class Rule : uint8_t {
    table,
    symbols,
    load,
    duplicate,
    sidecar,
    options,
    example,
    purity,
    crash,
    hang,
    result,
    builtin_name,
    difference,
};
std::string_view rule_word(Rule rule);

struct Finding {
    Rule rule;
    std::string file;
    std::string type;    ///< empty when a whole file is meant
    std::string plugin;  ///< likewise
    std::string message;
    bool is_warning = false;
};

struct Report {
    void add(Rule rule, std::string file, std::string message);
    void add(Rule rule, const Candidate& plugin, std::string message);
    void warn(Rule rule, const Candidate& plugin, std::string message);
    size_t error_count() const;

    std::vector<Finding> findings;
    size_t plugins = 0;
    size_t compared = 0;  ///< with a namesake in Python
    size_t examples_run = 0;
    size_t examples_skipped = 0;  ///< those that need --run-impure
};

}  // namespace host::check
