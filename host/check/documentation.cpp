#include "host/check/documentation.hpp"

#include <algorithm>

#include "host/runtime/signature.hpp"
#include "host/support/log.hpp"
#include "host/value/compare.hpp"
#include "host/value/dict.hpp"
#include "host/value/json/json.hpp"
#include "host/value/print.hpp"

namespace host::check {
namespace {

using Problems = std::vector<std::string>;

bool is_input(std::string_view name) { return name == "_input" || name == "_terms"; }

bool describes(const Sidecar& sidecar, const Candidate& plugin) {
    const Value& name = field_of(sidecar.doc, "name");
    const auto is_its_name = [&](const Value& each) {
        return str(each) == plugin.name || str(each) == plugin.full_name;
    };
    const auto aliases = one_or_many(field_of(sidecar.doc, "aliases"));
    return name.is_none() || is_its_name(name) ||
           std::any_of(aliases.begin(), aliases.end(), is_its_name);
}

void compare_option(const Parameter& parameter, const Value& option, Problems& problems) {
    if (parameter.role != Parameter::Role::single) return;
    const std::string_view name = parameter.name.text();
    const bool has_default = !parameter.required && !parameter.default_value.is_absent();
    const Value real = has_default ? parameter.default_value : Value();
    const Value& stated = field_of(option, "default");
    if (!equal(real, stated) || real.is_boolean() != stated.is_boolean()) {
        const auto spell = [](const Value& value) {
            return value.is_none() ? "none" : write_json(value);
        };
        problems.push_back(fmt::format("the default of '{}' is {}, but its sidecar gives {}", name,
                                       spell(real), spell(stated)));
    }
    const Value& required = field_of(option, "required");
    if (!required.is_none() && truth(required) != parameter.required) {
        problems.push_back(fmt::format("'{}' is {}, but its sidecar says otherwise", name,
                                       parameter.required ? "required" : "optional"));
    }
}

void compare_options(const std::vector<Parameter>& parameters, const Value& options,
                     Problems& problems) {
    bool takes_any_keyword = false;
    for (const Parameter& parameter : parameters) {
        takes_any_keyword |= parameter.role == Parameter::Role::keywords;
        const Value& option = field_of(options, parameter.name.text());
        if (!option.is_none()) {
            compare_option(parameter, option, problems);
        } else if (&parameter != parameters.data() && parameter.role != Parameter::Role::keywords) {
            problems.push_back(
                fmt::format("its sidecar lacks the option '{}'", parameter.name.text()));
        }
    }
    if (takes_any_keyword || options.is_none()) return;
    for (const Pair& option : options.dict().pairs()) {
        const std::string name = str(option.key);
        const auto is_it = [&](const Parameter& each) { return each.name.text() == name; };
        if (!is_input(name) && std::none_of(parameters.begin(), parameters.end(), is_it)) {
            problems.push_back(
                fmt::format("its sidecar has the option '{}', which it does not take", name));
        }
    }
}

/// `positional` is a list, or one text with commas, and may name the input first.
void compare_order(const std::vector<Parameter>& parameters, const Value& positional,
                   Problems& problems) {
    std::string stated;
    for (const Value& part : one_or_many(positional)) stated += str(part) + ',';
    std::erase(stated, ' ');
    std::string real;
    for (const Parameter& each : parameters) real.append(each.name.text()).append(",");
    const std::string after_input = real.substr(real.find(',') + 1);
    if (!real.starts_with(stated) && !after_input.starts_with(stated)) {
        stated.pop_back();
        problems.push_back(fmt::format("its sidecar's 'positional' is '{}', but the order is '{}'",
                                       stated, after_input.substr(0, after_input.size() - 1)));
    }
}

}  // namespace

std::optional<Sidecar> check_sidecar(const Candidate& plugin, Report& report) {
    const std::optional<std::string> path = find_sidecar(plugin);
    if (!path) {
        report.add(Rule::sidecar, plugin, fmt::format("it has no sidecar, {}.yml", plugin.name));
        return std::nullopt;
    }
    Sidecar sidecar;
    try {
        sidecar = read_sidecar(*path);
    } catch (const Error& error) {
        report.add(Rule::sidecar, plugin, describe(error));
        return std::nullopt;
    }
    if (!describes(sidecar, plugin)) {
        report.warn(Rule::sidecar, plugin, "its sidecar's 'name' is another plugin's");
    }
    // A callback's options are its settings, which its table does not list.
    if (*plugin.type == plugin_type(PH_CALLBACK)) return sidecar;

    const Signature signature(plugin.parameters);
    Problems problems;
    compare_options(signature.parameters(), field_of(sidecar.doc, "options"), problems);
    compare_order(signature.parameters(), field_of(sidecar.doc, "positional"), problems);
    for (std::string& problem : problems) report.add(Rule::options, plugin, std::move(problem));
    return sidecar;
}

}  // namespace host::check
