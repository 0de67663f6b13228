#include "host/check/check.hpp"

#include <charconv>

#include "host/cli/common.hpp"
#include "host/support/files.hpp"
#include "host/support/log.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"

namespace host::cli {
namespace {

using check::Finding;
using check::Report;

std::string_view severity_of(const Finding& finding) {
    return finding.is_warning ? "warning" : "error";
}

std::string counted(size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string as_text(const Report& report) {
    std::string text;
    for (const Finding& each : report.findings) {
        const std::string who =
            fmt::format("{} '{}': ", each.type.empty() ? "plugin" : each.type, each.plugin);
        text += fmt::format("{}: {}: {}{} [{}]\n", each.file, severity_of(each),
                            each.plugin.empty() ? "" : who, each.message, rule_word(each.rule));
    }
    text +=
        fmt::format("Checked {} and {}: {}, {}.\n", counted(report.plugins, "plugin"),
                    counted(report.examples_run, "example"), counted(report.error_count(), "error"),
                    counted(report.findings.size() - report.error_count(), "warning"));
    if (report.compared > 0)
        text += fmt::format("Compared {} with Python.\n", counted(report.compared, "plugin"));
    if (report.examples_skipped > 0) {
        text += fmt::format("Left out {} that only --run-impure runs.\n",
                            counted(report.examples_skipped, "example"));
    }
    return printable(text);
}

Value as_data(const Report& report) {
    const auto text_or_none = [](std::string_view text) {
        return text.empty() ? Value() : Value::of_text(text);
    };
    const auto number = [](size_t count) { return Value::of_integer(static_cast<int64_t>(count)); };
    std::vector<Value> findings;
    findings.reserve(report.findings.size());
    for (const Finding& each : report.findings) {
        findings.push_back(make_dict({{"severity", Value::of_text(severity_of(each))},
                                      {"rule", Value::of_text(rule_word(each.rule))},
                                      {"type", text_or_none(each.type)},
                                      {"plugin", text_or_none(each.plugin)},
                                      {"file", Value::of_text(each.file)},
                                      {"message", Value::of_text(each.message)}}));
    }
    return make_dict({{"findings", make_list(std::move(findings))},
                      {"plugins", number(report.plugins)},
                      {"compared", number(report.compared)},
                      {"examples_run", number(report.examples_run)},
                      {"examples_skipped", number(report.examples_skipped)}});
}

int seconds_from(std::string_view text) {
    constexpr int most_seconds = 3600;
    int seconds = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, seconds).ptr != end || seconds < 1 ||
        seconds > most_seconds) {
        throw UsageError(fmt::format("--timeout takes a whole number from 1 to {}.", most_seconds));
    }
    return seconds;
}

int run(const Invocation& given) {
    check::Options options{.runs_impure = given.has("--run-impure"),
                           .against = given.value("--against"),
                           .python = given.value("--python")};
    if (given.has("--timeout")) options.seconds = seconds_from(given.value("--timeout"));
    const Report report = check::check_packs(given.value("PATH"), options);
    if (given.has("--json")) {
        print_json(as_data(report));
    } else {
        write_stdout(as_text(report));
    }
    return report.error_count() == 0 ? exit_done : exit_failed;
}

}  // namespace

Command check_command() {
    return {
        {{.names = "PATH",
          .help = "A pack, or a collection or other folder that holds packs",
          .required = true},
         {"--run-impure", "Also run the examples of impure plugins, in a temporary folder"},
         {"--timeout", "How long one call may take (default: 5)", "SECONDS"},
         {"--against", "Compare each pure plugin with its namesake in this Python file", "FILE.py"},
         {"--python", "The interpreter that has Ansible, for --against", "FILE"},
         json_option()},
        "Checks tables, symbols, sidecars and examples, and calls each pure plugin with odd input\n"
        "while files, the network and processes are barred. Packs run in child processes.\n"
        "Exits with 1 on an error, but not on a warning.\n\n"
        "Example:\n"
        "  plugin-host check build/collections/ansible_collections/acme/net",
        run};
}

}  // namespace host::cli
