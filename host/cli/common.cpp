#include "host/cli/common.hpp"

#include "host/ansible/inspector.hpp"
#include "host/support/files.hpp"
#include "host/value/json/json.hpp"

namespace host::cli {

std::vector<Option> with_search_options(std::vector<Option> options) {
    options.insert(options.end(),
                   {{"--playbook-dir", "Search DIR as a playbook's folder", "DIR"},
                    {.names = "--role",
                     .help = "Put a role in play, by name or folder (repeatable)",
                     .value_name = "ROLE",
                     .repeats = true},
                    {.names = "--collection",
                     .help = "Take short names from this collection only (repeatable)",
                     .value_name = "NS.NAME",
                     .repeats = true},
                    {"--python", "The interpreter that has Ansible, for Python plugins", "FILE"},
                    {"--strict", "Make shadowing an error"},
                    {"-v,--verbose", "Trace the search on standard error"}});
    return options;
}

SearchOptions search_options(const Invocation& given) {
    return {.playbook_dir = given.value("--playbook-dir"),
            .roles = given.values("--role"),
            .collections = given.values("--collection"),
            .strict = given.has("--strict"),
            .trace = given.has("--verbose"),
            .python = std::make_shared<Inspector>(given.value("--python"))};
}

Option type_option(std::string_view help) {
    Option option{"-t,--type", help, "TYPE"};
    for (const PluginType& type : plugin_types()) option.choices.emplace_back(type.name);
    return option;
}

const PluginType& chosen_type(const Invocation& given) {
    return *find_plugin_type(given.value("--type", "filter"));
}

Option json_option() { return {"-j,--json", "Print JSON"}; }

void print_json(const Value& value) { write_stdout(write_json(value, JsonStyle::pretty()) + '\n'); }

}  // namespace host::cli
