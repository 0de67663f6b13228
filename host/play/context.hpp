// What a task inherits from the play, the roles, the blocks and the includes around it.
#pragma once

#include "host/play/playbook.hpp"
#include "host/template/variables.hpp"
#include "host/value/dict.hpp"

namespace host::play {

/// The variables that last for a whole run.
struct HostState {
    Variables extra;
    Variables inventory;  ///< from group_vars/ and host_vars/ beside the playbook
    Value of_run;         ///< magic_variables.hpp has these two
    Value of_play;
    Value facts = make_dict();         ///< from set_fact and register
    Value cached_facts = make_dict();  ///< those that `cacheable` also puts in ansible_facts
};

class Context {
public:
    /// `play_variables` are those of `vars` and `vars_files`.
    Context(const Play& whole, const Variables& play_variables);

    /// The context inside a block, or of a task itself.
    Context inside(const Task& task) const;
    /// The context of the tasks that `include` brings in, which inherit little from it.
    Context included_by(const Task& include, const Value& loop_variables) const;

    /// In Ansible's order of precedence. `recent` holds the facts that the task itself has set.
    Variables variables_for(const Task& task, const HostState& host, const Value& recent) const;

    const Play* play;
    std::vector<const RoleUse*> roles;  ///< a dependency after its parent
    Conditions when;
    std::vector<std::string> tags;
    Value ignore_errors;
    Value no_log;
    bool has_rescue = false;  ///< a failure here will be rescued

    const RoleUse* role() const { return roles.empty() ? nullptr : roles.back(); }

private:
    Context deeper(const Task& task) const;
    void add_variables_of(const RoleUse& role);
    Variables host_variables(const HostState& host) const;
    Value place_variables(const Task& task, const HostState& host) const;

    Variables defaults_;
    Variables declared_;
    Variables parameters_;
    size_t depth_ = 0;
};

/// Does nothing with none.
void add_layer(Variables& variables, const Value& dict);

}  // namespace host::play
