#include "host/play/task_run.hpp"

#include <chrono>
#include <thread>

#include "host/discovery/words.hpp"
#include "host/play/keywords.hpp"
#include "host/play/loops.hpp"
#include "host/play/magic_variables.hpp"
#include "host/support/log.hpp"
#include "host/value/print.hpp"

namespace host::play {
namespace {

/// Ansible puts this in every failed result.
constexpr std::string_view no_traceback = "(traceback unavailable)";

Outcome skipped_by(const Item& condition) {
    return {make_dict({{"changed", Value::of_boolean(false)},
                       {"skipped", Value::of_boolean(true)},
                       {"skip_reason", Value::of_text("Conditional result was False")},
                       {"false_condition", as_written(condition)}})};
}

std::string_view status_of(const Outcome& outcome) {
    if (outcome.is("failed")) return "failed";
    if (outcome.is("skipped")) return "skipped";
    return outcome.is("changed") ? "changed" : "ok";
}

Value failure_message(const Error& error) {
    return Value::of_text(fmt::format("Task failed: {}", error.what()));
}

void explain_failure(Outcome& outcome, const Task& task) {
    outcome.result.dict().set("exception", Value::of_text(no_traceback));
    const Value* message = outcome.result.dict().find("msg");
    if (!outcome.error) {
        outcome.error.emplace(message != nullptr ? str(*message) : "'failed_when' is true.");
        outcome.error->at(task.origin.place());
    }
    if (message == nullptr) outcome.result.dict().set("msg", failure_message(*outcome.error));
}

void copy_into(const Value& target, const Value& source) {
    for (const auto& [name, value] : source.dict().slots()) target.dict().set(name, value);
}

}  // namespace

std::string title_of(const Task& task, const Evaluation& evaluation, bool no_log) {
    if (task.name.is_none() || task.origin.is_secret()) return "";
    const auto* stored = object_as<StoredText>(task.name);
    std::string written =
        stored != nullptr && stored->use == StoredText::Use::render ? stored->text : "";
    if (no_log && stored != nullptr) return written;
    try {
        const std::string title = str(evaluation.expand(task.name));
        return stored != nullptr && evaluation.evaluator.has_decrypted() ? written : title;
    } catch (const Error&) {  // a name often uses the loop's item, which is not there yet
        return written;
    }
}

TaskRun::TaskRun(const Services& services, const Task& task, const Context& context)
    : services_(services),
      task_(task),
      context_(context),
      evaluation_{services.evaluator, context.variables_for(task, services.host, recent_)} {}

Outcome TaskRun::run() {
    Evaluator& evaluator = services_.evaluator;
    evaluator.forget_secrets();
    if (task_.origin.is_secret()) evaluator.assume_secrets();
    try {
        read_switches(evaluation_);
    } catch (const Error&) {  // they may need a loop's item, and are read again with it
    }
    name_ = title_of(task_, evaluation_, no_log_);
    title_ = name_.empty() ? task_.action : std::string(strip_blanks(name_));
    if (const RoleUse* role = context_.role()) title_ = role->name + " : " + title_;
    services_.listeners.send("task_start", task_event());

    Outcome outcome = task_.loop ? run_loop() : run_once(evaluation_);
    store(outcome);
    if (!outcome.is("failed")) {
        copy_into(services_.host.facts, recent_);
        copy_into(services_.host.cached_facts, cached_);
    } else if (!task_.register_as.empty()) {
        services_.host.facts.dict().set(task_.register_as, evaluation_.kept(outcome.result));
    }
    if (!task_.loop) note_include(outcome, make_dict(), Value::absent());
    report("task_result", outcome, Value::absent());
    return outcome;
}

Outcome TaskRun::run_loop() {
    std::vector<Value> items;
    LoopShape shape;
    try {
        items = items_of(task_.loop, evaluation_, services_.engine);
        shape = shape_of(task_.loop, evaluation_, items);
    } catch (const UndefinedError& error) {
        // `when: things is defined` guards a loop over things.
        try {
            if (const Item* broken = evaluation_.first_false(context_.when))
                return skipped_by(*broken);
        } catch (const Error&) {
            return failure(error);
        }
        return failure(error);
    } catch (const Error& error) {
        return failure(error);
    }

    std::vector<Outcome> outcomes;
    bool any_hidden = no_log_;
    for (bool is_last = items.empty(); !is_last;) {
        if (!outcomes.empty())
            std::this_thread::sleep_for(std::chrono::duration<double>(shape.pause));
        is_last = outcomes.size() + 1 == items.size();
        outcomes.push_back(
            run_item(loop_variables(task_.loop, shape, items, outcomes.size()), is_last));
        any_hidden = any_hidden || no_log_;
    }
    no_log_ = any_hidden;
    return summary_of(outcomes);
}

Outcome TaskRun::run_item(const Value& loop_variables, bool& is_last) {
    Evaluation evaluation = evaluation_;
    evaluation.variables.add_results(loop_variables);
    Outcome outcome = run_once(evaluation);
    Value label = *loop_variables.dict().find(task_.loop.variable);
    const auto add_loop_variables = [&] {
        outcome.result = copy_of(outcome.result);  // the original may be frozen by now
        copy_into(outcome.result, loop_variables);
    };
    add_loop_variables();
    store(outcome);
    try {
        if (!task_.loop.label.is_absent()) label = evaluation.expand(task_.loop.label);
        const Conditions& stop = task_.loop.break_when;
        is_last = is_last || (!stop.empty() && evaluation.first_false(stop) == nullptr);
    } catch (const Error& error) {
        outcome = failure(error);
        add_loop_variables();
    }
    note_include(outcome, loop_variables, label);
    report("item_result", outcome, label);
    return outcome;
}

void TaskRun::read_switches(const Evaluation& evaluation) {
    no_log_ = true;  // should the keyword itself fail
    no_log_ = evaluation.flag(context_.no_log, "no_log");
    services_.evaluator.withhold_warnings(no_log_);
    ignores_failure_ = evaluation.flag(context_.ignore_errors, "ignore_errors");
}

Outcome TaskRun::run_once(const Evaluation& evaluation) {
    try {
        read_switches(evaluation);
        if (const Item* broken = evaluation.first_false(context_.when)) return skipped_by(*broken);
        Outcome outcome = run_module(evaluation);
        if (!outcome.is("skipped")) apply_verdicts(outcome, evaluation);
        if (outcome.is("failed")) explain_failure(outcome, task_);
        return outcome;
    } catch (const Error& error) {
        return failure(error);
    }
}

Outcome TaskRun::run_module(const Evaluation& evaluation) const {
    const Value arguments = make_dict();
    for (const auto& [name, stored] : task_.arguments.dict().slots()) {
        Value value = evaluation.expand(stored);
        if (value.kind() != Kind::omit) arguments.dict().set(name, std::move(value));
    }
    const ModuleCall call{task_, arguments.dict(), evaluation, services_.verbosity};
    if (task_.module->run == nullptr) {
        return {make_dict({{"include", call.argument("file")},
                           {"include_args", make_dict()},
                           {"changed", Value::of_boolean(false)}})};
    }
    Outcome outcome = task_.module->run(call);
    outcome.mark("failed", outcome.is("failed"));
    outcome.mark("changed", false);
    return outcome;
}

void TaskRun::apply_verdicts(Outcome& outcome, const Evaluation& evaluation) const {
    const auto verdict = [&](const Conditions& conditions) {
        // The conditions see the result so far, and the facts that it sets.
        Evaluation with_result = evaluation;
        if (const Value* facts = outcome.result.dict().find("ansible_facts")) {
            if (task_.module->name == "set_fact") with_result.variables.add_results(*facts);
        }
        if (!task_.register_as.empty()) {
            with_result.variables.add_results(
                make_dict({{task_.register_as, copy_of(outcome.result)}}));
        }
        return with_result.first_false(conditions) == nullptr;
    };
    std::string_view key = "changed_when_result";
    try {
        if (!task_.changed_when.empty()) outcome.mark("changed", verdict(task_.changed_when));
        key = "failed_when_result";
        if (task_.failed_when.empty()) return;
        outcome.mark("failed", verdict(task_.failed_when));
        outcome.mark(key, outcome.is("failed"));
    } catch (const Error& error) {  // the task fails, and keeps the module's result
        outcome.mark("failed");
        outcome.result.dict().set(key, Value::of_text(error.what()));
        outcome.error = error;
    }
}

Outcome TaskRun::failure(Error error) const {
    if (services_.evaluator.has_decrypted()) error.withhold_values();
    if (error.places().empty()) error.at(task_.origin.place());
    return {make_dict({{"failed", Value::of_boolean(true)},
                       {"exception", Value::of_text(no_traceback)},
                       {"msg", failure_message(error)},
                       {"changed", Value::of_boolean(false)}}),
            false, std::move(error)};
}

void TaskRun::store(const Outcome& outcome) {
    const Value* facts = outcome.result.dict().find("ansible_facts");
    if (facts != nullptr && task_.module->name == "set_fact" && !outcome.is("failed")) {
        for (const auto& [name, value] : facts->dict().pairs()) {
            const Value kept = evaluation_.kept(value);
            recent_.dict().set(name, kept);
            if (outcome.is_cacheable) cached_.dict().set(name, kept);
        }
    }
    if (!task_.register_as.empty())
        recent_.dict().set(task_.register_as, evaluation_.kept(outcome.result));
}

void TaskRun::note_include(const Outcome& outcome, const Value& loop_variables,
                           const Value& label) {
    const Value* file = outcome.result.dict().find("include");
    if (task_.module->run != nullptr || file == nullptr || outcome.is("failed")) return;
    const Value passed = make_dict();
    for (const auto& [name, value] : loop_variables.dict().slots()) {
        passed.dict().set(name, evaluation_.kept(value));
    }
    includes_.push_back({str(*file), passed, label, censored_label()});
}

void TaskRun::report_failure(const Error& error) {
    ignores_failure_ = false;
    report("task_result", failure(error), Value::absent());
}

Value TaskRun::censored_label() const {
    if (!is_hidden()) return {};
    return Value::of_text(no_log_ ? "(censored due to no_log)" : "(censored)");
}

Value TaskRun::task_event() const {
    return make_dict(
        {{"play", *services_.host.of_play.dict().find("ansible_play_name")},
         {"task", Value::of_text(title_)},
         {"action", Value::of_text(task_.action)},
         {"path", Value::of_text(fmt::format("{}:{}", task_.origin.file(), task_.origin.line()))}});
}

void TaskRun::report(std::string_view event, const Outcome& outcome, const Value& label) const {
    const Value data = task_event();
    Dict& keys = data.dict();
    keys.set("host", Value::of_text(context_.play->host));
    keys.set("status", Value::of_text(status_of(outcome)));
    keys.set("ignored", Value::of_boolean(ignores_failure_ && outcome.is("failed")));
    if (!label.is_absent()) keys.set("item", is_hidden() ? censored_label() : label);
    if (is_hidden()) {
        const char* why = no_log_ ? "the output has been hidden due to the fact that 'no_log: "
                                    "true' was specified for this result"
                                  : "the output has been hidden because the task used a secret";
        keys.set("result", make_dict({{"censored", Value::of_text(why)},
                                      {"changed", Value::of_boolean(outcome.is("changed"))}}));
    } else {
        keys.set("result", outcome.result);
    }
    keys.set("verbose", Value::of_boolean(outcome.verbose && !no_log_));
    if (outcome.error && outcome.is("failed") && !no_log_) {
        Error error = *outcome.error;
        if (is_hidden()) error.withhold_values();
        keys.set("error", Value::of_text(describe(error)));
    }
    services_.listeners.send(event, data);
}

}  // namespace host::play
