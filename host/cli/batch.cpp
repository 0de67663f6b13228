#include "host/cli/batch.hpp"

#include <cstdio>

#include "host/support/files.hpp"
#include "host/value/dict.hpp"
#include "host/value/json/json.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"
#include "host/value/yaml/yaml.hpp"

namespace host::cli {
namespace {

void require_json_form(const Value& value) {
    if (value.is_bytes()) fail("bytes have no JSON form");
    if (value.kind() == Kind::omit) fail("the result is `omit`, which is no value");
    if (value.is_list()) {
        for (const Value& item : value.list().items()) require_json_form(item);
    } else if (value.is_dict()) {
        for (const Pair& pair : value.dict().pairs()) require_json_form(pair.value);
    }
}

std::optional<std::string> text_at(const Dict& request, std::string_view key) {
    const Value* found = request.find(key);
    if (found == nullptr) return std::nullopt;
    const auto text = written_text(*found);
    if (!text) fail("'{}' must be text", key);
    return std::string(*text);
}

Variables variables_of(const Dict& request, Variables variables) {
    if (const Value* given = request.find("vars")) variables.add(*given);
    if (const auto text = text_at(request, "vars_yaml")) {
        const Value given = read_variables(make_source("<vars_yaml>", *text));
        if (!given.is_none()) variables.add(given);
    }
    return variables;
}

Value evaluate(std::string_view line, const Variables& common, Evaluator& evaluator) {
    const Value parsed = read_json_variables(make_source("<request>", std::string(line)));
    if (!parsed.is_dict()) fail("a request must be a JSON object");
    const Dict& request = parsed.dict();
    const Variables variables = variables_of(request, common);
    const auto source = [](const std::string& text) {
        return TemplateText(make_source("<request>", text));
    };

    if (const auto text = text_at(request, "expr")) {
        return evaluator.evaluate({source("{{ " + *text + " }}"), Form::argument}, variables);
    }
    if (const auto text = text_at(request, "when")) {
        return Value::of_boolean(evaluator.holds(source(*text), variables));
    }
    if (const auto text = text_at(request, "string")) {
        return evaluator.evaluate({source(*text), Form::argument}, variables);
    }
    if (const auto text = text_at(request, "template")) {
        return Value::of_text(evaluator.render({source(*text), Form::file}, variables));
    }
    fail("a request needs one of 'expr', 'string', 'when' and 'template'");
}

std::string answer(std::string_view line, const Variables& common, Evaluator& evaluator) {
    try {
        return "{\"value\": " + result_as_json(evaluate(line, common, evaluator), true) + "}\n";
    } catch (const std::exception& error) {
        return "{\"error\": " + write_json(Value::of_text(error.what())) + "}\n";
    }
}

}  // namespace

std::string result_as_json(const Value& result, bool ascii_only) {
    require_json_form(result);
    return write_json(result, {.ensure_ascii = ascii_only, .allow_nan = false});
}

void answer_batch(Workspace& workspace) {
    const Variables common = workspace.read_layers().around();
    const bool starts_with_secrets = workspace.evaluator.has_decrypted();
    struct Line {
        ~Line() { std::free(text); }
        char* text = nullptr;
        size_t capacity = 0;
    } line;
    for (ssize_t size = 0; (size = getline(&line.text, &line.capacity, stdin)) > 0;) {
        write_stdout(answer({line.text, static_cast<size_t>(size)}, common, workspace.evaluator));
        if (!starts_with_secrets) workspace.evaluator.forget_secrets();
    }
    if (std::feof(stdin) == 0) fail_with_errno("Cannot read", "standard input");
}

}  // namespace host::cli
