#include "host/cli/columns.hpp"
#include "host/cli/common.hpp"
#include "host/support/files.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"

namespace host::cli {
namespace {

Value as_json(const std::vector<Finding>& findings) {
    std::vector<Value> items;
    items.reserve(findings.size());
    for (const Finding& finding : findings) {
        items.push_back(make_dict({{"kind", Value::of_text(finding.kind)},
                                   {"path", Value::of_text(finding.path)},
                                   {"message", Value::of_text(finding.message)}}));
    }
    return make_list(std::move(items));
}

std::string as_text(const std::vector<Finding>& findings) {
    if (findings.empty()) return "No problems found.\n";
    std::vector<Row> rows;
    rows.reserve(findings.size());
    for (const Finding& finding : findings) {
        rows.push_back({std::string(finding.kind), finding.message});
    }
    return in_columns(std::move(rows));
}

int run(const Invocation& given) {
    Finder finder(search_options(given));
    const std::vector<Finding> findings = finder.diagnose();
    if (given.has("--json")) {
        print_json(as_json(findings));
    } else {
        write_stdout(as_text(findings));
    }
    return finder.options().strict && !findings.empty() ? exit_failed : exit_done;
}

}  // namespace

Command doctor_command() {
    return {
        with_search_options({json_option()}),
        "Reports shadowing, hidden copies of collections, refused files, folders that are never\n"
        "searched and callbacks that are not enabled. With --strict, any finding gives exit\n"
        "status 1.\n\n"
        "Example:\n"
        "  plugin-host doctor --playbook-dir site --role web --strict",
        run};
}

}  // namespace host::cli
