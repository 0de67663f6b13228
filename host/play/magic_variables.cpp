#include "host/play/magic_variables.hpp"

#include "host/discovery/words.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"

namespace host::play {
namespace {

/// The release of Ansible whose results the host gives.
Value reference_version() {
    const Value full = Value::of_text("2.20.3");
    return make_dict({{"string", full},
                      {"full", full},
                      {"major", Value::of_integer(2)},
                      {"minor", Value::of_integer(20)},
                      {"revision", Value::of_integer(3)}});
}

void add_once(std::vector<std::string>& names, const std::string& name) {
    if (!includes(names, name)) names.push_back(name);
}

}  // namespace

Value variables_of_host(const std::string& name, const Value& cached_facts) {
    const Value host = Value::of_text(name);
    return make_dict({{"inventory_hostname", host},
                      {"inventory_hostname_short", host},
                      {"ansible_host", host},
                      {"ansible_connection", Value::of_text("local")},
                      {"group_names", make_list()},
                      {"ansible_facts", copy_of(cached_facts)}});
}

Value variables_of_run(const Finder& finder, const TagChoice& tags, int64_t verbosity) {
    const Value no = Value::of_boolean(false);
    const Settings& settings = finder.settings();
    return make_dict({{"playbook_dir", Value::of_text(finder.options().playbook_dir)},
                      {"groups", make_dict({{"all", make_list()}, {"ungrouped", make_list()}})},
                      {"ansible_run_tags", text_list(tags.run)},
                      {"ansible_skip_tags", text_list(tags.skip)},
                      {"ansible_version", reference_version()},
                      {"ansible_check_mode", no},
                      {"ansible_diff_mode", no},
                      {"ansible_verbosity", Value::of_integer(verbosity)},
                      {"ansible_forks", settings.get("DEFAULT_FORKS").value},
                      {"ansible_config_file", settings.get("CONFIG_FILE").value}});
}

Value variables_of_play(const Play& play, const std::string& title) {
    std::vector<std::string> all;
    std::vector<std::string> dependencies;
    for (const RoleUse* role : play.roles) {
        add_once(all, role->name);
        for (const Task& use : role->dependencies) add_once(dependencies, use.role->name);
    }
    const Value hosts = text_list({play.host});
    return make_dict({{"ansible_play_name", Value::of_text(title)},
                      {"ansible_play_hosts", hosts},
                      {"ansible_play_hosts_all", hosts},
                      {"ansible_play_batch", hosts},
                      {"play_hosts", hosts},
                      {"role_names", text_list(play.role_names)},
                      {"ansible_play_role_names", text_list(play.role_names)},
                      {"ansible_role_names", text_list(all)},
                      {"ansible_dependent_role_names", text_list(dependencies)}});
}

Value text_list(const std::vector<std::string>& texts) {
    std::vector<Value> items;
    items.reserve(texts.size());
    for (const std::string& text : texts) items.push_back(Value::of_text(text));
    return make_list(std::move(items));
}

Value copy_of(const Value& dict) {
    Value copy = make_dict();
    copy.dict().copy_slots(dict.dict());
    return copy;
}

}  // namespace host::play
