#include "host/sidecar/usage.hpp"

#include "host/discovery/words.hpp"
#include "host/runtime/signature.hpp"
#include "host/sidecar/sidecar.hpp"
#include "host/value/compare.hpp"
#include "host/value/dict.hpp"
#include "host/value/print.hpp"

namespace host {
namespace {

std::vector<Parameter> parameters_of(const Candidate& plugin, const Value& doc) {
    if (plugin.is_pack()) return Signature(plugin.parameters).parameters();
    std::vector<Parameter> parameters = {
        {Value::of_text(plugin.type->name == "lookup" ? "_terms" : "_input")}};
    const Value& options = field_of(doc, "options");
    if (!options.is_dict()) return parameters;
    for (const auto& [name, details] : options.dict().pairs()) {
        if (str(name).starts_with('_')) continue;
        parameters.push_back({.name = Value::of_text(str(name)),
                              .required = truth(field_of(details, "required")),
                              .default_value = field_of(details, "default")});
    }
    return parameters;
}

std::string spelled(const Parameter& parameter) {
    std::string name(parameter.name.text());
    if (parameter.role == Parameter::Role::rest) return '*' + name;
    if (parameter.role == Parameter::Role::keywords) return "**" + name;
    if (parameter.required) return name;
    if (parameter.default_value.is_absent()) return '[' + name + ']';
    return name + '=' + repr(parameter.default_value);
}

std::string listed(std::span<const Parameter> parameters) {
    std::vector<std::string> words;
    for (const Parameter& each : parameters) words.push_back(spelled(each));
    return joined(words, ", ");
}

}  // namespace

std::string usage_of(const Candidate& plugin, const Value& doc) {
    const std::string_view type = plugin.type->name;
    const bool needs_collection = !plugin.collection.empty() && plugin.tier != Tier::builtin;
    const std::string& name = needs_collection ? plugin.full_name : plugin.name;
    const std::vector<Parameter> parameters = parameters_of(plugin, doc);
    if (parameters.empty()) return {};
    if (type == "lookup") return fmt::format("lookup('{}', {})", name, listed(parameters));
    if (type != "filter" && type != "test") return {};

    const std::string others = listed(std::span(parameters).subspan(1));
    return fmt::format("{} {} {}{}", spelled(parameters[0]), type == "test" ? "is" : "|", name,
                       others.empty() ? "" : '(' + others + ')');
}

}  // namespace host
