#include "host/play/runner.hpp"

#include <set>

#include "host/discovery/disk.hpp"
#include "host/discovery/yaml_files.hpp"
#include "host/play/loader.hpp"
#include "host/play/magic_variables.hpp"
#include "host/play/task_run.hpp"
#include "host/support/log.hpp"
#include "host/value/print.hpp"
#include "host/value/undefined.hpp"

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
          host_{.extra = options.extra_variables,
                .of_run = variables_of_run(engine.finder(), options.tags, options.verbosity)} {}

    bool run(const std::string& file) {
        const std::string& base = engine_.finder().options().playbook_dir;
        host_.inventory =
            loader_.load_variables(inventory_variable_files(base + "/group_vars/all"));
        host_.inventory.add(
            loader_.load_variables(inventory_variable_files(base + "/host_vars/localhost")));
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
    Evaluation evaluation_over(const Play& play, const Variables& declared) {
        host_.of_play = variables_of_play(play, play.host);
        return {evaluator_, Context(play, declared).variables_for(play.body, host_, make_dict())};
    }

    Evaluation play_evaluation(const Play& play) {
        return evaluation_over(play, play_variables(play));
    }

    Variables play_variables(const Play& play) {
        Variables declared;
        add_layer(declared, play.body.variables);
        for (const Item& entry : play.vars_files) {
            try {
                const std::string file = find_vars_file(entry, evaluation_over(play, declared));
                declared.add(loader_.load_variables({file}));
            } catch (const UndefinedError& error) {  // Ansible goes on, since it may be a fact
                log_warning(fmt::format("Skipping the entry of 'vars_files' at {}:{}: {}",
                                        entry.file(), entry.line(), error.what()));
            }
        }
        return declared;
    }

    /// The entry is a name, or a list of names of which the first that exists counts.
    std::string find_vars_file(const Item& entry, const Evaluation& evaluation) const {
        const std::string& base = engine_.finder().options().playbook_dir;
        for (const Item& choice : entry.items()) {
            const std::string name = expand_home(str(evaluation.expand(choice.value())));
            for (const std::string& folder : {base + "/vars", base}) {
                std::string file = absolute_path(name, folder);
                if (is_regular_file(file)) return file;
            }
        }
        entry.refuse("This entry of 'vars_files' names no file that exists.");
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
        host_.of_play = variables_of_play(play, title);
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
            if (context.has_rescue) remember_failure(task, run.name(), outcome);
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

    void remember_failure(const Task& task, const std::string& name, const Outcome& outcome) {
        const Evaluation evaluation{evaluator_};
        const Value described =
            make_dict({{"name", Value::of_text(name)}, {"action", Value::of_text(task.action)}});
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
                return include.censored.is_none() ? value : include.censored;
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
