// What a plugin can ask of the template that calls it.
#include "host/support/log.hpp"
#include "host/template/file_variables.hpp"
#include "host/template/run/finish.hpp"
#include "host/template/run/rendering.hpp"
#include "host/value/access.hpp"
#include "host/value/list.hpp"
#include "host/value/parameters.hpp"
#include "host/value/print.hpp"
#include "host/value/yaml/yaml.hpp"

namespace host {

const Plugin& Rendering::find_plugin(ph_plugin_type type, std::string_view name) {
    return session.plugin(type, name);
}

Value Rendering::variable(std::string_view name) {
    Value value = scope.find(Value::of_text(name));
    if (is_failure(value)) throw_undefined(value);
    return value;
}

Value Rendering::variable_names() { return elements(scope.variables.merged()); }

Value Rendering::render(std::string_view source, const Value& options) {
    Dialect dialect;
    std::string file = "<template>";
    std::vector<std::string> search_path;
    Variables variables = scope.variables;
    Value added;
    for (const auto& [key, value] :
         options.is_dict() ? options.dict().pairs() : std::span<const Pair>()) {
        const std::string_view name = text_argument(key, "an option's name");
        if (name == "file") {
            file = text_argument(value, name);
            variables.add_results(file_variables(file));
            if (variables.find(Value::of_text("ansible_managed")).stored.is_absent()) {
                variables.add_results(make_dict({{"ansible_managed", make_managed_text()}}));
            }
        } else if (name == "variables") {
            added = value;
        } else if (name == "search_path") {
            const Value folders = elements(value);
            for (const Value& folder : folders.list().items()) search_path.push_back(str(folder));
        } else {
            dialect.set(name, value);
        }
    }
    if (!added.is_none()) variables.add_unfrozen(added);
    const TemplateText text(make_source(file, std::string(source), session.caller.saw_secret));
    Scope inner(session, variables);
    inner.is_of_host = scope.is_of_host;
    const Program& program = session.compiled(text, Form::file, dialect);
    return finish(Rendering(inner, program, std::move(search_path)).value());
}

Value Rendering::setting(std::string_view name) {
    const Settings& settings = session.engine.finder().settings();
    std::optional<Setting> found = settings.find(name);
    if (!found) found = settings.find_key(name);
    if (!found) return Value::absent();
    return make_dict({{"value", found->value}, {"origin", Value::of_text(found->origin)}});
}

Value Rendering::load_variables(std::string_view source, std::string_view file) {
    const Value stored =
        read_variables(session.open_source(std::string(file), std::string(source)));
    session.hold(stored);
    return scope.open(stored);
}

Value Rendering::decrypt(std::string_view vault_text) { return session.decrypt(vault_text); }

void Rendering::warn(std::string_view message) {
    if (session.withholds_warnings) message = "A plugin's warning is withheld because of no_log.";
    log_warning(session.caller.saw_secret
                    ? "A plugin's warning is withheld, as it may show decrypted data."
                    : message);
}

}  // namespace host
