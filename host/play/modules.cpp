#include "host/play/modules.hpp"

#include "host/discovery/words.hpp"
#include "host/play/evaluation.hpp"
#include "host/play/keywords.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"
#include "host/value/undefined.hpp"

namespace host::play {
namespace {

const Value yes = Value::of_boolean(true);
const Value no = Value::of_boolean(false);

Value message(const ModuleCall& call, std::string_view name, const Value& otherwise) {
    Value given = call.argument(name, otherwise);
    const auto lines = given.is_list() ? given.list().items() : std::span(&given, 1);
    if (!std::all_of(lines.begin(), lines.end(),
                     [](const Value& line) { return line.is_text(); })) {
        fail("'{}' must be text or a list of text, not {}.", name, type_name(given));
    }
    return given;
}

/// `that: "{{ rules }}"` stands for the conditions in a list that the playbook's author wrote.
Conditions assertions_of(const ModuleCall& call) {
    const Conditions& written = call.task.assertions;
    if (written.size() != 1 || !written[0].is_template()) return written;
    const std::string text = written[0].text();
    if (!text.starts_with("{{") || !text.ends_with("}}")) return written;
    const Value name =
        Value::of_text(strip_blanks(std::string_view(text).substr(2, text.size() - 4)));
    const auto [rules, is_result] = call.evaluation.variables.find(name);
    if (is_result || !rules.is_list()) return written;

    Conditions conditions;
    for (const Value& rule : rules.list().slots()) {
        const auto* stored = object_as<StoredText>(rule);
        if (stored != nullptr && stored->use != StoredText::Use::render) {
            written[0].refuse("Unsafe or encrypted text is data, and is not evaluated.");
        }
        conditions.push_back(written[0].part(stored != nullptr ? stored->text : str(rule)));
    }
    return conditions;
}

Outcome run_assert(const ModuleCall& call) {
    const Value failure =
        message(call, "fail_msg", call.argument("msg", Value::of_text("Assertion failed")));
    const Value success = message(call, "success_msg", Value::of_text("All assertions passed"));
    const bool verbose = !as_flag(call.argument("quiet"), "quiet");
    const Conditions conditions = assertions_of(call);
    const Item* broken = call.evaluation.first_false(conditions);
    if (broken == nullptr) return {make_dict({{"changed", no}, {"msg", success}}), verbose};
    return {make_dict({{"failed", yes},
                       {"evaluated_to", no},
                       {"assertion", as_written(*broken)},
                       {"msg", failure}}),
            verbose, Error(str(failure)).at(broken->place())};
}

Value value_of_expression(const ModuleCall& call, const std::string& expression) {
    // Text that a template gave may be data, so it can name a variable but call nothing.
    const Dict& written = call.task.arguments.dict();
    if (written.find("var")->is_deferred() &&
        expression.find_first_of("(|{}") != std::string::npos) {
        fail("A template in 'var' may give only the name of a variable, or a path into one.");
    }
    try {
        return call.evaluation.expand(call.task.origin.part("{{ " + expression + " }}").value());
    } catch (const UndefinedError& error) {
        return Value::of_text(fmt::format("<< error 1 - {} >>", error.what()));
    }
}

Outcome run_debug(const ModuleCall& call) {
    const Value* expression = call.arguments.find("var");
    const Value* text = call.arguments.find("msg");
    if (expression != nullptr && text != nullptr) fail("'msg' and 'var' cannot both be given.");
    if (as_number(call.argument("verbosity"), "verbosity") > static_cast<double>(call.verbosity)) {
        return {make_dict({{"skipped_reason", Value::of_text("Verbosity threshold not met.")},
                           {"skipped", yes}})};
    }
    if (expression == nullptr || expression->is_none() || str(*expression).empty()) {
        return {make_dict({{"msg", text != nullptr ? *text : Value::of_text("Hello world!")}}),
                true};
    }
    if (!expression->is_text()) fail("'var' must be text, not {}.", type_name(*expression));
    const std::string source = str(*expression);
    return {make_dict({{source, value_of_expression(call, source)}}), true};
}

Outcome run_fail(const ModuleCall& call) {
    return {make_dict(
        {{"failed", yes},
         {"msg", call.argument("msg", Value::of_text("Failed as requested from task"))}})};
}

Outcome run_set_fact(const ModuleCall& call) {
    const Value facts = make_dict();
    for (const auto& [key, value] : call.arguments.pairs()) {
        if (key.text() == "cacheable") continue;
        const std::string name =
            str(call.evaluation.expand(call.task.origin.part(key.text()).value()));
        check_variable_name(name);
        facts.dict().set(name, value);
    }
    if (facts.dict().size() == 0) fail("set_fact needs at least one variable to set.");
    return {.result = make_dict({{"ansible_facts", facts}}),
            .is_cacheable = as_flag(call.argument("cacheable"), "cacheable")};
}

constexpr Module modules[] = {
    {"assert", "that fail_msg msg success_msg quiet", "that", run_assert},
    {"debug", "msg var verbosity", "", run_debug},
    {"fail", "msg", "", run_fail},
    {"set_fact", "", "", run_set_fact},
    {"import_tasks", "file", "file", nullptr},
    {"include_tasks", "file", "file", nullptr},
};

}  // namespace

bool Outcome::is(std::string_view key) const {
    const Value* found = result.dict().find(key);
    return found != nullptr && found->is_identical(yes);
}

Value ModuleCall::argument(std::string_view name, const Value& otherwise) const {
    const Value* given = arguments.find(name);
    return given == nullptr || given->is_none() ? otherwise : *given;
}

bool Module::takes(std::string_view parameter) const {
    return parameters.empty() || includes(split_on(parameters, ' '), parameter);
}

const Module* find_module(std::string_view name) {
    for (const Module& module : modules) {
        if (module.name == name) return &module;
    }
    return nullptr;
}

}  // namespace host::play
