#include "host/cli/workspace.hpp"

#include "host/ansible/worker.hpp"
#include "host/cli/common.hpp"
#include "host/cli/extra_variables.hpp"
#include "host/cli/vault_passwords.hpp"
#include "host/discovery/disk.hpp"
#include "host/discovery/yaml_files.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"

namespace host::cli {
namespace {

Engine make_engine(const Invocation& given, SearchOptions search) {
    const auto worker = Worker::make(given.value("--python"), search.playbook_dir);
    search.ask_python_file = [worker](const Candidate& file) { return worker->names_in(file); };
    return Engine(Finder(std::move(search)),
                  [worker](const Candidate& candidate, PluginIdentity identity) {
                      return worker->plugin(candidate, std::move(identity));
                  });
}

/// The last role is the one whose template is rendered, so its folders come first.
Value place_variables(const Finder& finder, const std::vector<std::string>& fallbacks) {
    const std::vector<Role>& roles = finder.roles();
    const std::string& playbook = finder.options().playbook_dir;
    Value places = make_dict();
    std::vector<Value> search_path;
    for (auto role = roles.rbegin(); role != roles.rend(); ++role) {
        search_path.push_back(Value::of_text(role->folder));
    }
    if (!roles.empty()) {
        places.dict().set("role_path", search_path.front());
        places.dict().set("role_name", Value::of_text(file_name_of(roles.back().folder)));
    }
    if (!playbook.empty()) places.dict().set("playbook_dir", Value::of_text(playbook));
    for (const std::string& folder : playbook.empty() ? fallbacks : std::vector{playbook}) {
        search_path.push_back(Value::of_text(folder));
    }
    if (search_path.empty()) return places;
    if (playbook.empty()) search_path.push_back(Value::of_text(absolute_path(".")));
    places.dict().set("ansible_search_path", make_list(std::move(search_path)));
    return places;
}

Variables read_role_variables(const std::string& folder, Evaluator& evaluator) {
    Variables variables;
    for (const std::string& file : role_variable_files(folder + "/main")) {
        variables.add(evaluator.read_variables_file(file));
    }
    return variables;
}

bool merges_dicts(const Settings& settings) {
    const std::string behaviour = settings.text("DEFAULT_HASH_BEHAVIOUR");
    if (behaviour != "merge" && behaviour != "replace") {
        fail("The setting hash_behaviour must be replace or merge, not '{}'.", behaviour);
    }
    return behaviour == "merge";
}

}  // namespace

std::vector<Option> with_evaluation_options(std::vector<Option> options) {
    options.insert(options.end(),
                   {{.names = "-e,--extra-vars",
                     .help = "Variables, as NAME=TEXT, JSON or @FILE (repeatable)",
                     .value_name = "VARS",
                     .repeats = true},
                    {.names = "--vault-password-file",
                     .help = "A file that holds a vault password, or prints one (repeatable)",
                     .value_name = "FILE",
                     .repeats = true}});
    return with_search_options(std::move(options));
}

Workspace::Workspace(const Invocation& given) : Workspace(given, search_options(given)) {}

Workspace::Workspace(const Invocation& given, SearchOptions search)
    : engine(make_engine(given, std::move(search))) {
    const Settings& settings = engine.finder().settings();
    engine.get_vault_passwords_from([files = given.values("--vault-password-file"), &settings] {
        return read_vault_passwords(files, settings);
    });
    for (const std::string& argument : given.values("--extra-vars")) {
        extra.add(read_extra_variables(argument, evaluator));
    }
    if (merges_dicts(settings)) extra.merge_dicts();  // and so does all that -e is put over
}

Workspace::Layers Workspace::read_layers(const std::vector<std::string>& fallbacks) {
    Layers layers;
    for (const Role& role : engine.finder().roles()) {
        layers.below.add(read_role_variables(role.folder + "/defaults", evaluator));
        layers.above.add(read_role_variables(role.folder + "/vars", evaluator));
    }
    layers.above.add_results(place_variables(engine.finder(), fallbacks));
    layers.above.add(extra);
    return layers;
}

Variables Workspace::Layers::around(const Variables& hosts_own) const {
    Variables all = below;
    all.add(hosts_own);
    all.add(above);
    return all;
}

}  // namespace host::cli
