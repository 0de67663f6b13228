#include "host/discovery/words.hpp"
#include "host/support/files.hpp"
#include "host/support/log.hpp"
#include "host/template/engine.hpp"
#include "host/template/run/finish.hpp"
#include "host/template/run/rendering.hpp"
#include "host/value/compare.hpp"
#include "host/value/print.hpp"
#include "host/value/yaml/yaml.hpp"

namespace host {
namespace {

/// Every way into the engine passes here, so no error can leave with a secret in it.
template <class Action>
auto evaluate_with(Session& session, const Variables& variables, Action action) {
    const Session::Evaluation evaluation(session);
    try {
        Scope scope(session, variables);
        return action(scope);
    } catch (Error& error) {
        if (session.caller.saw_secret) error.withhold_values();
        throw;
    }
}

template <class Action>
auto at_start_of(const Program& program, Action action) {
    try {
        return action();
    } catch (Error& error) {
        if (error.places().empty()) error.at(program.source.place_at(0));
        throw;
    }
}

Value finished_value(Scope& scope, const Program& program) {
    return at_start_of(program, [&] { return finish(Rendering(scope, program).value()); });
}

/// What surrounds a plugin that no template called.
const Program& no_program() {
    static const Template& empty = *new Template(TemplateText(make_source("", "")), Form::argument);
    return empty.program();
}

bool is_all_template(std::string_view text) {
    return (text.starts_with("{{") || text.starts_with("{%") || text.starts_with("{#")) &&
           (text.ends_with("}}") || text.ends_with("%}") || text.ends_with("#}"));
}

/// Absent for an empty condition.
Value condition_value(Scope& scope, const TemplateText& condition) {
    Session& session = scope.session;
    const std::string_view text = strip_blanks(condition.text());
    if (text.empty()) return Value::absent();
    if (!is_all_template(text)) {
        return finished_value(scope, session.compiled(condition, Form::condition, {}));
    }
    // "{{ rule }}" may give the text of a condition, but only text that a variable's author wrote.
    const size_t untrusted_reads = session.untrusted_reads;
    const Program& program = session.compiled(TemplateText(text, condition, 0), Form::argument, {});
    Value result = finished_value(scope, program);
    if (!result.is_text()) return result;
    if (!program.only_passes_on || session.untrusted_reads != untrusted_reads) {
        throw Error("The condition gave text, which is data and is not evaluated.")
            .quotes_no_value();
    }
    if (strip_blanks(result.text()).empty()) return Value::absent();
    const TemplateText inner(result.text(), condition, 0);
    return finished_value(scope, session.compiled(inner, Form::condition, {}));
}

}  // namespace

Evaluator::Evaluator(Engine& engine) : session_(std::make_unique<Session>(engine)) {}

Evaluator::~Evaluator() = default;

Value Evaluator::evaluate(const Template& source, const Variables& variables) {
    return evaluate_with(*session_, variables,
                         [&](Scope& scope) { return finished_value(scope, source.program()); });
}

std::string_view Evaluator::render(const Template& source, const Variables& variables,
                                   std::vector<std::string> search_path) {
    return evaluate_with(*session_, variables, [&](Scope& scope) {
        return at_start_of(source.program(), [&] {
            return Rendering(scope, source.program(), std::move(search_path)).text();
        });
    });
}

Value Evaluator::expand(const Value& stored, const Variables& variables) {
    return evaluate_with(*session_, variables,
                         [&](Scope& scope) { return finish(scope.open(stored)); });
}

bool Evaluator::holds(const TemplateText& condition, const Variables& variables) {
    return evaluate_with(*session_, variables, [&](Scope& scope) {
        try {
            const Value result = condition_value(scope, condition);
            if (result.is_boolean()) return result.integer() != 0;
            if (forgives_broken_condition()) return result.is_absent() || truth(result);
            if (result.is_absent()) fail("A condition cannot be empty.");
            throw Error(fmt::format("A condition must give a boolean, and this one gave {}.",
                                    type_name(result)))
                .quotes_no_value();
        } catch (Error& error) {
            if (error.places().empty()) error.at(condition.place_at(0));
            throw;
        }
    });
}

bool Evaluator::forgives_broken_condition() const {
    const Settings& settings = session_->engine.finder().settings();
    if (!settings.is_on("ALLOW_BROKEN_CONDITIONALS")) return false;
    if (settings.is_on("DEPRECATION_WARNINGS")) {
        log_deprecation("A condition gave no boolean, which ansible-core 2.23 is to refuse.");
    }
    return true;
}

Value Evaluator::call(const Plugin& plugin, const Arguments& arguments,
                      const Variables& variables) {
    return evaluate_with(*session_, variables, [&](Scope& scope) {
        const Rendering surroundings(scope, no_program());
        std::vector<Value> positional;
        std::vector<Pair> keywords;
        for (const Value& stored : arguments.positional) positional.push_back(scope.open(stored));
        for (const auto& [name, stored] : arguments.keywords) {
            keywords.push_back({name, scope.open(stored)});
        }
        return finish(session_->caller.call(plugin, {positional, keywords}));
    });
}

SharedSource Evaluator::read_source(const std::string& path) {
    return evaluate_with(*session_, {}, [&](Scope& scope) {
        const Rendering surroundings(scope, no_program());
        return session_->open_source(path, read_file(path));
    });
}

Value Evaluator::read_variables_file(const std::string& path) {
    const SharedSource source = read_source(path);
    try {
        Value variables = read_variables(source);
        if (variables.is_none()) return make_dict();
        if (variables.is_dict()) return variables;
        throw Error("A vars file must hold a mapping of names to values.")
            .quotes_no_value()
            .at({path});
    } catch (Error& error) {
        if (source->secret) error.withhold_values();
        throw;
    }
}

bool Evaluator::has_decrypted() const { return session_->caller.saw_secret; }

void Evaluator::forget_secrets() {
    if (std::exchange(session_->caller.saw_secret, false)) session_->hosts.forget_values();
}

void Evaluator::withhold_warnings(bool on) { session_->withholds_warnings = on; }

void Evaluator::assume_secrets() { session_->caller.saw_secret = true; }

}  // namespace host
