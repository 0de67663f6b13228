// Runs one module's task, with its loop, and tells the callbacks.
#pragma once

#include "host/play/context.hpp"
#include "host/play/evaluation.hpp"
#include "host/play/listeners.hpp"
#include "host/play/modules.hpp"

namespace host::play {

/// What every task of a run uses.
struct Services {
    Engine& engine;
    Evaluator& evaluator;
    Listeners& listeners;
    HostState& host;
    int64_t verbosity;
};

class TaskRun {
public:
    /// What an `include_tasks` asks for.
    struct Include {
        std::string name;
        Value loop_variables;
        Value label;     ///< absent outside a loop
        Value censored;  ///< what to show in place of the name and the label; none to show them
    };

    TaskRun(const Services& services, const Task& task, const Context& context);

    /// Stores the task's facts and its registered result.
    Outcome run();
    /// Reports a failure that comes after the task has run.
    void report_failure(const Error& error);

    /// Rendered. Empty when the task has none.
    const std::string& name() const { return name_; }
    bool ignores_failure() const { return ignores_failure_; }
    const std::vector<Include>& includes() const { return includes_; }

private:
    Outcome run_loop();
    Outcome run_item(const Value& loop_variables, bool& is_last);
    void read_switches(const Evaluation& evaluation);
    Outcome run_once(const Evaluation& evaluation);
    Outcome run_module(const Evaluation& evaluation) const;
    void apply_verdicts(Outcome& outcome, const Evaluation& evaluation) const;
    Outcome failure(Error error) const;
    void store(const Outcome& outcome);
    void note_include(const Outcome& outcome, const Value& loop_variables, const Value& label);

    bool is_hidden() const { return no_log_ || services_.evaluator.has_decrypted(); }
    /// What stands for a loop's item that is hidden. None when nothing is.
    Value censored_label() const;
    Value task_event() const;
    void report(std::string_view event, const Outcome& outcome, const Value& label) const;

    const Services& services_;
    const Task& task_;
    const Context& context_;
    Value recent_ = make_dict();  ///< facts that count only if the whole task succeeds
    Value cached_ = make_dict();  ///< those of them that are `cacheable`
    Evaluation evaluation_;
    std::string name_;
    std::string title_;
    bool no_log_ = false;
    bool ignores_failure_ = false;
    std::vector<Include> includes_;
};

/// A play's or task's name. It stays as it is written when it would show a secret, or fails.
std::string title_of(const Task& task, const Evaluation& evaluation, bool no_log);

}  // namespace host::play
