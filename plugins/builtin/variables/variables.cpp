// The lookups that read variables, settings and the environment.
#include "plugins/builtin/common/posix_path.hpp"
#include "plugins/builtin/variables/host_patterns.hpp"

namespace builtin {
namespace {

Values vars(Rest terms, const Value& fallback) {
    Values values;
    for (const Value& term : terms) {
        const Value found = plugin_host::variable(term_text(term));
        if (!found.is_absent() || is_given(fallback)) {
            values.push_back(found.is_absent() ? fallback : found);
        } else {
            values.push_back(Value::undefined("No variable named " + term.repr() + " was found."));
        }
    }
    return values;
}

Values varnames(Rest terms) {
    const plugin_host::Plugin matches(PH_TEST, "ansible.builtin.search");
    const List names = plugin_host::variable_names();
    Values found;
    for (const Value& term : terms) {
        const Value pattern = term_text(term);
        matches({"", pattern});  // a bad pattern fails even where there are no variables
        for (const Value& name : names) {
            if (matches({name, pattern}).truth()) found.push_back(name);
        }
    }
    return found;
}

Value environment_value(const Value& term, const Value& fallback) {
    if (term.is_undefined()) return term;
    const std::string_view words = trimmed(term_text(term));
    const std::string name(words.substr(0, words.find_first_of(blanks)));
    if (name.empty()) throw Error("a term is empty");
    if (const char* value = environment_variable(name)) return value;
    if (fallback.is_undefined()) {
        throw Error("the environment variable " + Value(name).repr() + " is not set");
    }
    return or_default(fallback, "");
}

Values env(Rest terms, const Value& fallback) {
    Values values;
    for (const Value& term : terms) values.push_back(environment_value(term, fallback));
    return values;
}

Values config(Rest terms, std::string_view on_missing, const Value& show_origin,
              const Value& plugin_type, const Value& plugin_name) {
    if (on_missing != "error" && on_missing != "warn" && on_missing != "skip") {
        throw Error("'on_missing' must be 'error', 'warn' or 'skip', not " +
                    Value(on_missing).repr());
    }
    if (is_given(plugin_type) || is_given(plugin_name)) {
        throw Error("plugin-host keeps no settings for 'plugin_type' and 'plugin_name' to select");
    }
    Values values;
    for (const Value& term : terms) {
        const Value setting = plugin_host::setting(term_text(term));
        if (setting.is_absent() || term_text(term).find('.') != std::string_view::npos) {
            const std::string problem = "plugin-host has no setting named " + term.repr();
            if (on_missing == "error") throw Error(problem);
            if (on_missing == "warn") plugin_host::warn(problem);
        } else if (flag_option(show_origin)) {
            values.push_back(Value::tuple({setting.find("value"), setting.find("origin")}));
        } else {
            values.push_back(setting.find("value"));
        }
    }
    return values;
}

}  // namespace

PLUGIN_HOST_LOOKUPS(lenient_lookup<config>("config", arg("on_missing") = "error",
                                           arg("show_origin") = false, arg("plugin_type") = none,
                                           arg("plugin_name") = none),
                    lenient_lookup<env>("env", arg("default") = "").accepts_undefined(),
                    lenient_lookup<inventory_hostnames>("inventory_hostnames"),
                    lenient_lookup<varnames>("varnames"),
                    lenient_lookup<vars>("vars", arg("default") = none));

}  // namespace builtin
