#include "host/cli/common.hpp"
#include "host/discovery/disk.hpp"
#include "host/support/files.hpp"
#include "host/support/log.hpp"
#include "host/value/dict.hpp"
#include "host/value/print.hpp"

namespace host::cli {
namespace {

int run(const Invocation& given) {
    std::vector<Setting> settings = Settings::load().in_use();
    for (Setting& setting : settings) {
        if (setting.name != "PLAYBOOK_DIR" || !given.has("--playbook-dir")) continue;
        setting.value = Value::of_text(absolute_path(given.value("--playbook-dir")));
        setting.origin = "option: --playbook-dir";
    }
    const PluginType& type = chosen_type(given);
    std::erase_if(settings, [&](const Setting& setting) {
        if (given.has("--only-changed") && setting.origin == "default") return true;
        if (!given.has("--type") || setting.name == type.path_setting) return false;
        const auto types = plugin_types();
        return std::any_of(types.begin(), types.end(), [&](const PluginType& other) {
            return other.path_setting == setting.name;
        });
    });

    if (given.has("--json")) {
        const Value answer = make_dict();
        for (const Setting& setting : settings) {
            answer.dict().set(
                setting.name,
                make_dict({{"value", setting.value}, {"origin", Value::of_text(setting.origin)}}));
        }
        print_json(answer);
        return exit_done;
    }
    std::string text;
    for (const Setting& setting : settings) {
        text += fmt::format("{}({}) = {}\n", setting.name, setting.origin, str(setting.value));
    }
    write_stdout(printable(text));
    return exit_done;
}

}  // namespace

Command config_command() {
    return {with_search_options(
                {{.names = "ACTION", .help = "dump", .required = true, .choices = {"dump"}},
                 type_option("Leave out the paths of the other types of plugin"),
                 {"--only-changed", "Leave out the settings that have their defaults"},
                 json_option()}),
            "Each line is NAME(ORIGIN) = VALUE. The origin is `default`, a variable, an option\n"
            "or the ansible.cfg in use.\n\n"
            "Example:\n"
            "  plugin-host config dump --only-changed",
            run};
}

}  // namespace host::cli
