#include "host/cli/common.hpp"
#include "host/cli/workspace.hpp"
#include "host/discovery/disk.hpp"
#include "host/play/runner.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"

namespace host::cli {
namespace {

Option tags_option(std::string_view names, std::string_view help) {
    return {.names = names, .help = help, .value_name = "TAGS", .repeats = true};
}

/// From the option, or else from the settings.
std::vector<std::string> tags_in(const std::vector<std::string>& given,
                                 std::vector<std::string> configured) {
    if (given.empty()) return configured;
    std::vector<std::string> tags;
    for (const std::string& list : given) play::add_tags(list, tags);
    return tags;
}

play::RunOptions run_options(const Invocation& given, Workspace& workspace) {
    const Settings& settings = workspace.engine.finder().settings();
    play::RunOptions options{
        .extra_variables = workspace.extra,
        .tags = {tags_in(given.values("--tags"), settings.list("TAGS_RUN")),
                 tags_in(given.values("--skip-tags"), settings.list("TAGS_SKIP"))},
        .verbosity = std::ssize(given.values("--verbose"))};
    if (options.tags.run.empty()) options.tags.run = {"all"};
    if (workspace.evaluator.has_decrypted()) {
        options.extra_variables.add(secret_variables(workspace.extra.merged()));
    }
    return options;
}

int run(const Invocation& given) {
    const std::string playbook = absolute_path(given.value("PLAYBOOK"));
    SearchOptions search = search_options(given);
    if (search.playbook_dir.empty()) search.playbook_dir = parent_of(playbook);
    Workspace workspace(given, std::move(search));
    play::RunOptions options = run_options(given, workspace);

    std::vector<Value> results;
    if (given.has("--json")) {
        options.recorder = [&results](std::string_view event, const Value& data) {
            if (event == "task_result") results.push_back(data);
            if (event != "recap") return;
            print_json(
                make_dict({{"tasks", make_list(results)}, {"recap", *data.dict().find("hosts")}}));
        };
    }
    return play::run_playbook(playbook, workspace.engine, options) ? exit_done : exit_failed;
}

}  // namespace

Command test_command() {
    return {with_evaluation_options(
                {{.names = "PLAYBOOK", .help = "A playbook for localhost", .required = true},
                 tags_option("-t,--tags", "Run only the tasks that have one of these tags"),
                 tags_option("--skip-tags", "Leave out the tasks that have one of these tags"),
                 json_option()}),
            "Modules: assert, debug, set_fact, fail, include_tasks, import_tasks.\n"
            "Play keywords: hosts, gather_facts (false), vars_files, collections, roles, tasks.\n"
            "Task keywords: name, vars, tags, when, ignore_errors, no_log, connection, loop,\n"
            "with_*, loop_control, register, changed_when, failed_when, block, rescue, always.\n"
            "Anything else is refused by name before any task runs.",
            run};
}

}  // namespace host::cli
