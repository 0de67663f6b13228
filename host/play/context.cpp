#include "host/play/context.hpp"

#include "host/discovery/disk.hpp"
#include "host/discovery/words.hpp"
#include "host/play/magic_variables.hpp"
#include "host/support/limits.hpp"

namespace host::play {

Context::Context(const Play& whole, const Variables& play_variables)
    : play(&whole),
      tags(whole.body.tags),
      ignore_errors(whole.body.ignore_errors),
      no_log(whole.body.no_log),
      declared_(play_variables) {
    if (!whole.shares_role_variables) return;
    for (const RoleUse* use : whole.roles) {
        defaults_.add(use->defaults);
        declared_.add(use->variables);
    }
}

Context Context::deeper(const Task& task) const {
    if (depth_ >= limits::call_depth) {
        task.origin.refuse(fmt::format("Tasks may be nested at most {} deep.", limits::call_depth));
    }
    Context inner = *this;
    ++inner.depth_;
    if (!task.no_log.is_none()) inner.no_log = task.no_log;
    return inner;
}

void Context::add_variables_of(const RoleUse& role) {
    for (const Task& dependency : role.dependencies) add_variables_of(*dependency.role);
    defaults_.add(role.defaults);
    declared_.add(role.variables);
}

Context Context::inside(const Task& task) const {
    Context inner = deeper(task);
    if (task.role != nullptr) {
        inner.roles.push_back(task.role);
        inner.add_variables_of(*task.role);
        add_layer(inner.parameters_, task.role->parameters);
    }
    add_layer(inner.declared_, task.variables);
    inner.when.insert(inner.when.end(), task.when.begin(), task.when.end());
    inner.tags.insert(inner.tags.end(), task.tags.begin(), task.tags.end());
    if (!task.ignore_errors.is_none()) inner.ignore_errors = task.ignore_errors;
    return inner;
}

Context Context::included_by(const Task& include, const Value& loop_variables) const {
    Context inner = deeper(include);
    add_layer(inner.declared_, include.variables);
    add_layer(inner.parameters_, include.variables);
    inner.parameters_.add_results(loop_variables);
    return inner;
}

Variables Context::host_variables(const HostState& host) const {
    Variables variables;
    variables.add_results(variables_of_host(play->host, host.cached_facts));
    variables.add(host.inventory);
    return variables;
}

Value Context::place_variables(const Task& task, const HostState& host) const {
    std::vector<std::string> folders;
    for (auto use = roles.rbegin(); use != roles.rend(); ++use) folders.push_back((*use)->folder);
    for (const std::string& folder :
         {parent_of(task.origin.file()),
          std::string(host.of_run.dict().find("playbook_dir")->text())}) {
        if (!includes(folders, folder)) folders.push_back(folder);
    }
    Variables of_host = host_variables(host);
    of_host.add_unfrozen(host.facts);
    of_host.add(host.extra);
    of_host.add(host.of_run);
    const Value hostvars = make_host_variables(
        text_list({play->host}), [of_host = std::move(of_host)](size_t) { return of_host; });
    Value variables = make_dict({{"ansible_search_path", text_list(folders)},
                                 {"hostvars", hostvars},
                                 {"vars", make_all_variables()}});
    if (const RoleUse* use = role()) {
        const size_t prefix = use->collection.empty() ? 0 : use->collection.size() + 1;
        variables.dict().set("role_name", Value::of_text(use->name.substr(prefix)));
        variables.dict().set("ansible_role_name", Value::of_text(use->name));
        variables.dict().set("role_path", Value::of_text(use->folder));
        variables.dict().set("ansible_collection_name",
                             use->collection.empty() ? Value() : Value::of_text(use->collection));
    }
    return variables;
}

Variables Context::variables_for(const Task& task, const HostState& host,
                                 const Value& recent) const {
    Variables variables = defaults_;
    variables.add(host_variables(host));
    variables.add(declared_);
    variables.add_unfrozen(host.facts);
    variables.add_unfrozen(recent);
    variables.add(parameters_);
    variables.add(host.extra);
    variables.add(host.of_run);
    variables.add(host.of_play);
    variables.add(place_variables(task, host));
    return variables;
}

void add_layer(Variables& variables, const Value& dict) {
    if (!dict.is_none()) variables.add(dict);
}

}  // namespace host::play
