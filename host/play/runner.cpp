#include "host/play/runner.hpp"

#include <set>

#include "host/discovery/disk.hpp"
#include "host/play/loader.hpp"
#include "host/play/task_run.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"

namespace host::play {
namespace {

struct Tally {
    int64_t ok = 0;
    int64_t changed = 0;
    int64_t failed = 0;
    int64_t skipped = 0;
    int64_t rescued = 0;
    int64_t ignored = 0;

    Value as_value() const {
        return make_dict({{"ok", Value::of_integer(ok)},
                          {"changed", Value::of_integer(changed)},
                          {"unreachable", Value::of_integer(0)},
                          {"failed", Value::of_integer(failed)},
                          {"skipped", Value::of_integer(skipped)},
                          {"rescued", Value::of_integer(rescued)},
                          {"ignored", Value::of_integer(ignored)}});
    }
};

/// The release of Ansible whose results the host gives.
Value reference_version() {
    const Value full = Value::of_text("2.20.3");
    return make_dict({{"string", full},
                      {"full", full},
                      {"major", Value::of_integer(2)},
                      {"minor", Value::of_integer(20)},
                      {"revision", Value::of_integer(3)}});
}

class Runner {
public:
    Runner(Engine& engine, const RunOptions& options)
        : engine_(engine),
          options_(options),
          evaluator_(engine),
          loader_(
              engine.finder(),
              [this](const std::string& file) { return evaluator_.read_source(file); },
              [this](const Value& name, const Play& play) {
                  return str(name.is_deferred() ? play_evaluation(play).expand(name) : name);
              }),
          host_{make_dict(), options.extra_variables} {}

    bool run(const std::string& file) {
        const std::string& base = engine_.finder().options().playbook_dir;
        host_.inventory = loader_.load_variables_at(base + "/group_vars/all");
        host_.inventory.add(loader_.load_variables_at(base + "/host_vars/localhost"));
        const std::deque<Play>& plays = loader_.load_playbook(file);
        engine_.forget_names();  // the roles have brought their plugins
        Listeners listeners(engine_, options_.recorder);
        const Services services{engine_, evaluator_, listeners, host_, options_.verbosity};
        services_ = &services;

        listeners.send("playbook_start", make_dict({{"playbook", Value::of_text(file)}}));
        const bool passed = std::all_of(plays.begin(), plays.end(),
                                        [this](const Play& play) { return run_play(play); });
        const Value hosts = make_dict({{plays.front().host, tally_.as_value()}});
        listeners.send("recap", make_dict({{"hosts", hosts}}));
        return passed && tally_.failed == 0 && !listeners.has_lost_one();
    }

private:
    Value magic_variables(const Play& play, const std::string& title) const {
        const Value host = Value::of_text(play.host);
        const Value hosts = make_list({host});
        const Value no = Value::of_boolean(false);
        const std::string& settings_file = engine_.finder().settings().file();
        return make_dict({{"playbook_dir", Value::of_text(engine_.finder().options().playbook_dir)},
                          {"inventory_hostname", host},
                          {"inventory_hostname_short", host},
                          {"ansible_host", host},
                          {"ansible_connection", Value::of_text("local")},
                          {"groups", make_dict({{"all", make_list()}, {"ungrouped", make_list()}})},
                          {"group_names", make_list()},
                          {"ansible_facts", make_dict()},
                          {"ansible_play_name", Value::of_text(title)},
                          {"ansible_play_hosts", hosts},
                          {"ansible_play_hosts_all", hosts},
                          {"ansible_play_batch", hosts},
                          {"role_names", text_list(play.role_names)},
                          {"ansible_play_role_names", text_list(play.role_names)},
                          {"ansible_run_tags", text_list(options_.tags.run)},
                          {"ansible_skip_tags", text_list(options_.tags.skip)},
                          {"ansible_version", reference_version()},
                          {"ansible_check_mode", no},
                          {"ansible_diff_mode", no},
                          {"ansible_verbosity", Value::of_integer(options_.verbosity)},
                          {"ansible_config_file",
                           settings_file.empty() ? Value() : Value::of_text(settings_file)}});
    }

    Evaluation evaluation_over(const Play& play, const Variables& declared) {
        host_.magic = magic_variables(play, play.host);
        return {evaluator_, Context(play, declared).variables_for(play.body, host_, make_dict())};
    }

    Evaluation play_evaluation(const Play& play) {
        return evaluation_over(play, play_variables(play));
    }

    /// Each entry of `vars_files` is a name, or a list of names of which the first that exists
    /// counts.
    Variables play_variables(const Play& play) {
        Variables declared;
        add_layer(declared, play.body.variables);
        const std::string& base = engine_.finder().options().playbook_dir;
        const auto locate = [&](const Item& entry) {
            for (const Item& choice : entry.items()) {
                const std::string name =
                    str(evaluation_over(play, declared).expand(choice.value()));
                for (const std::string& folder : {base + "/vars", base}) {
                    std::string file = absolute_path(name, folder);
                    if (is_regular_file(file)) return file;
                }
            }
            entry.refuse("This entry of 'vars_files' names no file that exists.");
        };
        for (const Item& entry : play.vars_files)
            add_layer(declared, loader_.load_variables(locate(entry)));
        return declared;
    }

    bool run_play(const Play& play) {
        if (play.collections != engine_.finder().options().collections) {
            engine_.finder().use_collections(play.collections);
            engine_.forget_names();
        }
        const Variables declared = play_variables(play);
        evaluator_.forget_secrets();
        std::string title = title_of(play.body, evaluation_over(play, declared), false);
        if (title.empty()) title = play.host;
        host_.magic = magic_variables(play, title);
        services_->listeners.send("play_start", make_dict({{"play", Value::of_text(title)}}));
        finished_roles_.clear();
        return run_tasks(play.body.block, Context(play, declared));
    }

    /// Each of these gives false when a failure has not been rescued.
    bool run_tasks(const Tasks* tasks, const Context& context) {
        return tasks == nullptr || std::all_of(tasks->begin(), tasks->end(), [&](const Task& task) {
                   if (task.role != nullptr) return run_role(task, context.inside(task));
                   return task.module != nullptr ? run_task(task, context)
                                                 : run_block(task, context.inside(task));
               });
    }

    bool run_role(const Task& use, const Context& context) {
        const RoleUse& role = *use.role;
        if (!run_tasks(&role.dependencies, context)) return false;
        if (finished_roles_.contains(role.identity)) return true;
        const int64_t before = tally_.ok + tally_.rescued;
        const bool passed = run_tasks(use.block, context);
        const bool has_run = tally_.ok + tally_.rescued != before;
        if (has_run && !role.identity.empty()) finished_roles_.insert(role.identity);
        return passed;
    }

    bool run_block(const Task& block, const Context& context) {
        const bool rescues = block.rescue != nullptr && !block.rescue->empty();
        Context guarded = context;
        guarded.has_rescue = context.has_rescue || rescues;
        const bool passed =
            run_tasks(block.block, guarded) || (rescues && run_tasks(block.rescue, context));
        return run_tasks(block.always, context) && passed;
    }

    bool run_task(const Task& task, const Context& outer) {
        const Context context = outer.inside(task);
        if (!options_.tags.selects(context.tags)) return true;
        TaskRun run(*services_, task, context);
        const Outcome outcome = run.run();
        if (outcome.is("failed") && !run.ignores_failure()) {
            ++(context.has_rescue ? tally_.rescued : tally_.failed);
            if (context.has_rescue) remember_failure(task, outcome);
            return false;
        }
        if (outcome.is("skipped")) {
            ++tally_.skipped;
        } else if (outcome.is("failed") || task.module->run != nullptr) {
            ++tally_.ok;
            if (outcome.is("changed")) ++tally_.changed;
            if (outcome.is("failed")) ++tally_.ignored;
        }
        return run_includes(task, run, outer);
    }

    void remember_failure(const Task& task, const Outcome& outcome) {
        const Evaluation evaluation{evaluator_};
        const Value described =
            make_dict({{"name", task.name.is_none() ? Value::of_text("") : task.name},
                       {"action", Value::of_text(task.action)}});
        host_.facts.dict().set("ansible_failed_task", evaluation.kept(described));
        host_.facts.dict().set("ansible_failed_result", evaluation.kept(outcome.result));
    }

    /// As in Ansible, every file of a loop is read and counted before the first one runs.
    bool run_includes(const Task& task, TaskRun& run, const Context& context) {
        std::vector<const Tasks*> lists;
        for (const TaskRun::Include& include : run.includes()) {
            const std::optional<std::string> file =
                loader_.find_tasks(include.name, task, context.role());
            if (!file) {
                run.report_failure(
                    Error(fmt::format("The file '{}' was not found.", include.name)));
                ++tally_.failed;
                return false;
            }
            lists.push_back(&loader_.load_tasks(*file, *context.play, context.role()));
            ++tally_.ok;
            const auto shown = [&](const Value& value) {
                return include.is_hidden ? Value::of_text(hidden_label) : value;
            };
            const Value data = make_dict({{"file", shown(Value::of_text(*file))},
                                          {"host", Value::of_text(context.play->host)}});
            if (!include.label.is_absent()) data.dict().set("item", shown(include.label));
            services_->listeners.send("include", data);
        }
        for (size_t i = 0; i < lists.size(); ++i) {
            if (!run_tasks(lists[i], context.included_by(task, run.includes()[i].loop_variables)))
                return false;
        }
        return true;
    }

    Engine& engine_;
    const RunOptions& options_;
    Evaluator evaluator_;
    Loader loader_;
    HostState host_;
    const Services* services_ = nullptr;
    Tally tally_;
    std::set<std::string> finished_roles_;
};

}  // namespace

bool run_playbook(const std::string& file, Engine& engine, const RunOptions& options) {
    return Runner(engine, options).run(file);
}

}  // namespace host::play
