#include "host/cli/batch.hpp"
#include "host/cli/common.hpp"
#include "host/support/files.hpp"

namespace host::cli {
namespace {

int run(const Invocation& given) {
    if (given.has("--batch") == given.has("EXPR")) {
        throw UsageError("Give either an expression or --batch.");
    }
    Workspace workspace(given);
    if (given.has("--batch")) {
        answer_batch(workspace);
        return exit_done;
    }

    const std::string text = given.value("EXPR");
    const bool has_braces = text.starts_with("{{") || text.starts_with("{%");
    const Template expression(TemplateText(make_source("<expression>", text)),
                              has_braces ? Form::argument : Form::expression);
    Variables variables = workspace.read_layers().around();
    const Value result = workspace.evaluator.evaluate(expression, variables);
    const bool is_raw = (result.is_text() || result.is_bytes()) && !given.has("--json");
    write_stdout((is_raw ? std::string(result.text()) : result_as_json(result, false)) + '\n');
    return exit_done;
}

}  // namespace

Command eval_command() {
    return {with_evaluation_options(
                {{"EXPR", "An expression, as it would stand inside {{ }} in a task"},
                 {"--batch", "Answer one JSON request a line from standard input"},
                 json_option()}),
            "Text is printed as it is, and anything else as JSON.\n\n"
            "Examples:\n"
            "  plugin-host eval \"'255.255.255.0' | to_cidr\" --playbook-dir site\n"
            "  plugin-host eval \"hosts | map(attribute='ip') | sort\" -e @vars.yml\n"
            "  echo '{\"expr\": \"n + 1\", \"vars\": {\"n\": 2}}' | plugin-host eval --batch",
            run};
}

}  // namespace host::cli
