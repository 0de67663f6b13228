#include "host/cli/candidate_json.hpp"
#include "host/cli/columns.hpp"
#include "host/cli/common.hpp"
#include "host/support/files.hpp"
#include "host/support/log.hpp"
#include "host/value/list.hpp"

namespace host::cli {
namespace {

Value candidates_json(const std::vector<Candidate>& candidates) {
    std::vector<Value> items;
    items.reserve(candidates.size());
    for (const Candidate& candidate : candidates) items.push_back(candidate_json(candidate));
    return make_list(std::move(items));
}

Value as_json(const Resolution& resolution, bool all) {
    Value answer = candidate_json(resolution.candidates.front());
    if (!all) return answer;
    std::vector<Value> redirects;
    redirects.reserve(resolution.redirects.size());
    for (const Redirect& step : resolution.redirects) {
        redirects.push_back(make_dict({{"from", Value::of_text(step.from)},
                                       {"to", Value::of_text(step.to)},
                                       {"file", Value::of_text(step.file)}}));
    }
    answer.dict().set("redirects", make_list(std::move(redirects)));
    answer.dict().set("candidates", candidates_json(resolution.candidates));
    answer.dict().set("passed_over", candidates_json(resolution.passed_over));
    return answer;
}

std::string every_step(const Resolution& resolution) {
    std::vector<Row> rows;
    rows.reserve(resolution.redirects.size());
    for (const Redirect& step : resolution.redirects) {
        rows.push_back({"redirect", fmt::format("{} -> {}", step.from, step.to), step.file});
    }
    const auto add = [&](const Candidate& candidate, std::string_view remark) {
        rows.push_back(
            {std::string(tier_word(candidate.tier)), candidate.full_name, candidate.file});
        if (!remark.empty()) rows.back().emplace_back(remark);
    };
    for (const Candidate& candidate : resolution.candidates) {
        add(candidate, &candidate == resolution.candidates.data() ? "" : "(shadowed)");
    }
    for (const Candidate& candidate : resolution.passed_over) add(candidate, "(by full name only)");
    return in_columns(std::move(rows));
}

int run(const Invocation& given) {
    Finder finder(search_options(given));
    const Resolution resolution = finder.search(chosen_type(given), given.value("NAME"));
    finder.report(resolution);
    for (const Candidate& other : resolution.passed_over) {
        log_note(fmt::format("{} in {} has a builtin's name, so it needs its full name.",
                             other.full_name, other.file));
    }

    if (given.has("--json")) {
        print_json(as_json(resolution, given.has("--all")));
    } else if (given.has("--all")) {
        write_stdout(every_step(resolution));
    } else {
        write_stdout(printable(resolution.candidates.front().file) + '\n');
    }
    return exit_done;
}

}  // namespace

Command which_command() {
    return {with_search_options(
                {{.names = "NAME", .help = "A short or full name", .required = true},
                 type_option("The type of plugin (default: filter)"),
                 {"-a,--all", "Give every candidate in order, with its tier, and any redirects"},
                 json_option()}),
            "Examples:\n"
            "  plugin-host which --playbook-dir site to_cidr\n"
            "  plugin-host which -t test --all example_corp.platform.netmask",
            run};
}

}  // namespace host::cli
