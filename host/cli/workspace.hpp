// What the commands that evaluate templates set up from their options.
#pragma once

#include "host/cli/command.hpp"
#include "host/template/engine.hpp"

namespace host::cli {

/// Adds -e, --vault-password-file and the search options.
std::vector<Option> with_evaluation_options(std::vector<Option> options);

class Workspace {
public:
    Workspace(const Invocation& given, SearchOptions search);
    explicit Workspace(const Invocation& given);

    /// Ansible's order of precedence is `below`, then a host's own variables, then `above`.
    struct Layers {
        Variables below;  ///< the roles' defaults
        Variables above;  ///< the roles' vars, the paths that describe the play, then -e

        Variables around(const Variables& hosts_own = {}) const;
    };
    /// Files are looked for in the roles, then in the playbook's folder or else in `fallbacks`.
    Layers read_layers(const std::vector<std::string>& fallbacks = {});

    Engine engine;
    Evaluator evaluator{engine};
    Variables extra;  ///< from -e
};

}  // namespace host::cli
