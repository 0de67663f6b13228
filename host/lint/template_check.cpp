#include "host/lint/template_check.hpp"

#include <algorithm>

#include "host/runtime/plugin.hpp"
#include "host/support/limits.hpp"
#include "host/support/log.hpp"
#include "host/template/extensions.hpp"
#include "host/value/print.hpp"

namespace host::lint {
namespace {

/// A builtin filter that takes another plugin's name, and passes it the arguments that follow.
struct Forwarder {
    std::string_view full_name;
    ph_plugin_type type;
    size_t position;
};

constexpr Forwarder forwarders[] = {{"ansible.builtin.map", PH_FILTER, 0},
                                    {"ansible.builtin.select", PH_TEST, 0},
                                    {"ansible.builtin.reject", PH_TEST, 0},
                                    {"ansible.builtin.selectattr", PH_TEST, 1},
                                    {"ansible.builtin.rejectattr", PH_TEST, 1}};

bool is_literal_text(const Node& node) {
    return node.kind == Syntax::constant && node.value.is_text();
}

bool is_spread(const Node& node) {
    return node.kind == Syntax::spread || node.kind == Syntax::spread_keys;
}

bool is_lookup_call(const Node& node) {
    return node.kind == Syntax::call && node.children.size() > 1 && is_literal_text(node[1]) &&
           (node[0].is_name("lookup") || node[0].is_name("query") || node[0].is_name("q"));
}

/// lookup() keeps these for itself.
bool is_lookup_control(std::string_view keyword) {
    return keyword == "wantlist" || keyword == "errors" || keyword == "allow_unsafe";
}

/// Says what is wrong with the arguments, if anything is.
std::optional<std::pair<Severity, std::string>> fault_in(std::span<const Node> arguments,
                                                         ph_plugin_type type,
                                                         const Signature& signature) {
    if (std::any_of(arguments.begin(), arguments.end(), is_spread)) return std::nullopt;
    size_t positional = type == PH_LOOKUP ? 0 : 1;
    std::vector<Pair> keywords;
    for (const Node& argument : arguments) {
        if (argument.kind != Syntax::keyword) {
            ++positional;
        } else if (type != PH_LOOKUP || !is_lookup_control(argument.value.text())) {
            keywords.push_back({argument.value, {}});
        }
    }
    try {
        const Binding binding(signature, positional, keywords);
    } catch (const Error& error) {
        return std::pair(Severity::error, error.what());
    }
    const std::vector<Parameter>& parameters = signature.parameters();
    if (parameters.empty() || parameters.back().name.text() != "_ignored") return std::nullopt;
    for (const Pair& keyword : keywords) {
        const auto is_it = [&](const Parameter& one) {
            return one.name.text() == keyword.key.text();
        };
        if (std::none_of(parameters.begin(), parameters.end(), is_it)) {
            return std::pair(Severity::warning, "it ignores the keyword " + repr(keyword.key));
        }
    }
    return std::nullopt;
}

}  // namespace

void TemplateCheck::check_template(const TemplateText& source, Form form, Dialect dialect) {
    try {
        walk(source, parse(source, form, dialect));
    } catch (const Error& error) {
        findings_.insert(finding_of(error, "syntax", source.place_at(0)));
    }
}

void TemplateCheck::check_name(ph_plugin_type type, std::string_view name, const Place& place) {
    for (Finding finding : verdict_on(type, name).findings) {
        finding.place = place;
        findings_.insert(std::move(finding));
    }
}

void TemplateCheck::walk(const TemplateText& source, const Node& node) {
    if (needs_extension(node)) {
        try {
            require_extension(node.kind, finder_.settings());
        } catch (const Error& error) {
            findings_.insert(finding_of(error, "syntax", source.place_at(node.offset)));
        }
    }
    if (node.kind == Syntax::filter) check_call(source, PH_FILTER, node, node.children_from(1));
    if (node.kind == Syntax::test) check_call(source, PH_TEST, node, node.children_from(1));
    if (is_lookup_call(node)) check_call(source, PH_LOOKUP, node[1], node.children_from(2));
    for (const Node& child : node.children) walk(source, child);
}

void TemplateCheck::check_call(const TemplateText& source, ph_plugin_type type, const Node& name,
                               std::span<const Node> arguments, size_t depth) {
    const Verdict& verdict = verdict_on(type, name.value.text());
    if (!verdict.findings.empty())
        check_name(type, name.value.text(), source.place_at(name.offset));
    if (!verdict.signature) return;

    if (const auto fault = fault_in(arguments, type, *verdict.signature)) {
        findings_.insert({source.place_at(name.offset), fault->first, "arguments",
                          fmt::format("The {} '{}' is called wrongly: {}.", type_word(type),
                                      name.value.text(), fault->second)});
    }
    for (const auto& [full_name, passed_type, position] : forwarders) {
        if (type != PH_FILTER || verdict.full_name != full_name) continue;
        if (position >= arguments.size() || !is_literal_text(arguments[position])) continue;
        if (is_spread(arguments.front())) continue;
        check_call(source, passed_type, arguments[position], arguments.subspan(position + 1),
                   deeper(depth));
    }
}

const TemplateCheck::Verdict& TemplateCheck::verdict_on(ph_plugin_type type,
                                                        std::string_view name) {
    const auto [known, is_new] = verdicts_.try_emplace({type, std::string(name)});
    if (!is_new) return known->second;
    try {
        known->second = judge(type, name);
    } catch (const NotFound& miss) {
        known->second.findings = {{{}, Severity::error, "unknown", miss.what(), miss.help()}};
    } catch (const Error& error) {
        known->second.findings = {{{}, Severity::error, "unusable", error.what(), error.help()}};
    }
    return known->second;
}

TemplateCheck::Verdict TemplateCheck::judge(ph_plugin_type type, std::string_view name) {
    const Resolution found = finder_.search(plugin_type(type), name);
    const Candidate& winner = found.candidates.front();

    Verdict verdict{.full_name = winner.full_name};
    if (winner.is_pack()) verdict.signature.emplace(winner.parameters);
    const auto report = [&](Severity severity, std::string_view rule, std::string message) {
        verdict.findings.push_back({{}, severity, rule, std::move(message)});
    };
    for (const std::string& message : found.shadowing) {
        report(finder_.options().strict ? Severity::error : Severity::warning, "shadowed", message);
    }
    for (const std::string& warning : found.warnings) log_warning(warning);
    if (!found.deprecation.empty()) report(Severity::warning, "deprecated", found.deprecation);
    const bool is_short = name.find('.') == std::string_view::npos;
    const bool ansible_redirects =
        !found.redirects.empty() && found.redirects.front().from.starts_with("ansible.builtin.");
    if (is_short && winner.tier == Tier::collection && !ansible_redirects) {
        report(
            Severity::error, "short-name",
            fmt::format(
                "The {} '{}' belongs to a collection, so Ansible accepts only its full name, '{}'.",
                type_word(type), name, winner.full_name));
    }
    return verdict;
}

}  // namespace host::lint
