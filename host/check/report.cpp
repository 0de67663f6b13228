#include "host/check/report.hpp"

#include <algorithm>

namespace host::check {

std::string_view rule_word(Rule rule) {
    constexpr std::string_view words[] = {
        "table",  "symbols", "load", "duplicate", "sidecar",      "options",   "example",
        "purity", "crash",   "hang", "result",    "builtin-name", "difference"};
    return words[static_cast<size_t>(rule)];
}

void Report::add(Rule rule, std::string file, std::string message) {
    findings.push_back({.rule = rule, .file = std::move(file), .message = std::move(message)});
}

void Report::add(Rule rule, const Candidate& plugin, std::string message) {
    findings.push_back(
        {rule, plugin.file, std::string(plugin.type->name), plugin.name, std::move(message)});
}

void Report::warn(Rule rule, const Candidate& plugin, std::string message) {
    add(rule, plugin, std::move(message));
    findings.back().is_warning = true;
}

size_t Report::error_count() const {
    return std::count_if(findings.begin(), findings.end(),
                         [](const Finding& each) { return !each.is_warning; });
}

}  // namespace host::check
