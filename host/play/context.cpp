#include "host/play/context.hpp"

#include "host/discovery/disk.hpp"
#include "host/discovery/words.hpp"
#include "host/support/limits.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"

namespace host::play {

bool TagChoice::selects(const std::vector<std::string>& tags) const {
    const auto has = [&](std::string_view tag) { return includes(tags, tag); };
    const auto names = [&](const std::vector<std::string>& choice) {
        return std::any_of(choice.begin(), choice.end(), has) ||
               (tags.empty() && includes(choice, "untagged"));
    };
    const auto sweeps = [&](const std::vector<std::string>& choice) {
        return !tags.empty() && includes(choice, "tagged");
    };
    const bool is_wanted =
        has("always") || names(run) || (!has("never") && (includes(run, "all") || sweeps(run)));
    if (includes(skip, "all")) return is_wanted && has("always") && !includes(skip, "always");
    return is_wanted && !names(skip) && !sweeps(skip);
}

Context::Context(const Play& whole, const Variables& play_variables)
    : play(&whole),
      tags(whole.body.tags),
      ignore_errors(whole.body.ignore_errors),
      no_log(whole.body.no_log),
      declared_(play_variables) {
    // Every role's defaults and variables serve the whole play.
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

Context Context::inside(const Task& task) const {
    Context inner = deeper(task);
    if (task.role != nullptr) {
        inner.roles.push_back(task.role);
        inner.defaults_.add(task.role->defaults);
        inner.declared_.add(task.role->variables);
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
    add_layer(inner.parameters_, include.variables);
    inner.parameters_.add_results(loop_variables);
    return inner;
}

Value Context::place_variables(const Task& task, const HostState& host) const {
    std::vector<std::string> folders;
    for (auto use = roles.rbegin(); use != roles.rend(); ++use) folders.push_back((*use)->folder);
    for (const std::string& folder :
         {parent_of(task.origin.file()),
          std::string(host.magic.dict().find("playbook_dir")->text())}) {
        if (!includes(folders, folder)) folders.push_back(folder);
    }
    Variables of_host = host.inventory;
    of_host.add_unfrozen(host.facts);
    of_host.add(host.extra);
    of_host.add(host.magic);
    Value variables = make_dict({{"ansible_search_path", text_list(folders)},
                                 {"hostvars", make_host_variables({{play->host, of_host}})},
                                 {"vars", make_all_variables()}});
    if (const RoleUse* use = role()) {
        variables.dict().set("role_name", Value::of_text(file_name_of(use->folder)));
        variables.dict().set("ansible_role_name", Value::of_text(use->name));
        variables.dict().set("role_path", Value::of_text(use->folder));
    }
    return variables;
}

Variables Context::variables_for(const Task& task, const HostState& host,
                                 const Value& recent) const {
    Variables variables = defaults_;
    variables.add(host.inventory);
    variables.add(declared_);
    variables.add_unfrozen(host.facts);
    variables.add_unfrozen(recent);
    variables.add(parameters_);
    variables.add(host.extra);
    variables.add(host.magic);
    variables.add(place_variables(task, host));
    return variables;
}

void add_layer(Variables& variables, const Value& dict) {
    if (!dict.is_none()) variables.add(dict);
}

Value text_list(const std::vector<std::string>& texts) {
    std::vector<Value> items;
    items.reserve(texts.size());
    for (const std::string& text : texts) items.push_back(Value::of_text(text));
    return make_list(std::move(items));
}

}  // namespace host::play
