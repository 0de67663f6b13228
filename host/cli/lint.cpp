#include <algorithm>

#include "host/cli/common.hpp"
#include "host/lint/linter.hpp"
#include "host/support/files.hpp"
#include "host/support/log.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"

namespace host::cli {
namespace {

using lint::Finding;

bool is_error(const Finding& finding) { return finding.severity == lint::Severity::error; }
const char* severity_word(const Finding& finding) {
    return is_error(finding) ? "error" : "warning";
}

Value as_value(const lint::Findings& findings) {
    std::vector<Value> items;
    for (const Finding& finding : findings) {
        items.push_back(make_dict({{"file", Value::of_text(finding.place.file)},
                                   {"line", Value::of_integer(finding.place.line)},
                                   {"column", Value::of_integer(finding.place.column)},
                                   {"severity", Value::of_text(severity_word(finding))},
                                   {"rule", Value::of_text(finding.rule)},
                                   {"message", Value::of_text(finding.message)},
                                   {"help", Value::of_text(finding.help)}}));
    }
    return make_list(std::move(items));
}

/// As compilers write them, so that editors can jump to each. The same help is given only once.
std::string as_text(const lint::Findings& findings) {
    std::string text;
    std::set<std::string_view> given;
    for (const Finding& finding : findings) {
        const Place& place = finding.place;
        text +=
            place.file + (place.line == 0 ? "" : fmt::format(":{}:{}", place.line, place.column));
        text +=
            fmt::format(": {}: {} [{}]\n", severity_word(finding), finding.message, finding.rule);
        if (finding.help.empty() || !given.insert(finding.help).second) continue;
        text += "    ";
        for (const char c : finding.help) text += c == '\n' ? "\n    " : std::string(1, c);
        text += '\n';
    }
    return printable(text);
}

int run(const Invocation& given) {
    const auto [findings, file_count] =
        lint::lint_paths(given.values("PATH"), search_options(given));
    if (given.has("--json")) {
        print_json(as_value(findings));
    } else {
        write_stdout(as_text(findings));
    }
    if (file_count == 0) log_warning("There are no templates or YAML files to check.");
    return std::any_of(findings.begin(), findings.end(), is_error) ? exit_failed : exit_done;
}

}  // namespace

Command lint_command() {
    return {with_search_options({{.names = "PATH",
                                  .help = "A template, a playbook, a role or any folder",
                                  .required = true,
                                  .repeats = true},
                                 json_option()}),
            "Reports syntax errors, wrong arguments, and unknown, shadowed or deprecated plugins,\n"
            "also in branches that are never taken. Nothing is evaluated. An error gives exit\n"
            "status 1; a warning does not.",
            run};
}

}  // namespace host::cli
