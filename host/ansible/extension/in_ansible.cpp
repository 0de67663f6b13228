#include "host/ansible/extension/in_ansible.hpp"

#include "host/value/list.hpp"
#include "host/value/undefined.hpp"

namespace host::python {
namespace {

/// Calls a method of the adapter. Its answer is absent when that is Ellipsis.
Value ask(Crossing& crossing, const char* method, std::initializer_list<Value> arguments) {
    try {
        const Ref tuple = Ref::own(PyList_AsTuple(crossing.to_python(make_list(arguments)).get()));
        const Ref answer = crossing.adapter().call(method, "O", tuple.get());
        return answer.get() == Py_Ellipsis ? Value::absent() : crossing.from_python(answer);
    } catch (const Raised& raised) {
        Value undefined = crossing.from_exception(raised);
        if (is_failure(undefined)) throw_undefined(undefined);
        return undefined;
    }
}

Value text(std::string_view content) { return Value::of_text(content); }

/// A plugin that Ansible finds and calls.
class AnsiblePlugin final : public Plugin {
public:
    AnsiblePlugin(PluginIdentity who, Crossing& crossing)
        : Plugin(std::move(who), "*arguments, **keywords", PH_IMPURE | PH_ACCEPTS_UNDEFINED),
          crossing_(crossing) {}

    Value run(Caller& /*caller*/, std::span<const Value> arguments) const override {
        return ask(
            crossing_, "call_plugin",
            {text(type_word(identity.type)), text(identity.name), arguments[0], arguments[1]});
    }

private:
    Crossing& crossing_;
};

}  // namespace

const Plugin& InAnsible::find_plugin(ph_plugin_type type, std::string_view name) {
    for (const auto& plugin : found_) {
        if (plugin->identity.type == type && plugin->identity.name == name) return *plugin;
    }
    const Value file = ask(crossing_, "find_plugin", {text(type_word(type)), text(name)});
    if (!file.is_text()) fail("No {} named '{}'.", type_word(type), name);
    PluginIdentity identity{type, std::string(name), std::string(file.text())};
    return *found_.emplace_back(std::make_unique<AnsiblePlugin>(std::move(identity), crossing_));
}

Value InAnsible::variable(std::string_view name) {
    return ask(crossing_, "variable", {text(name)});
}

Value InAnsible::variable_names() { return ask(crossing_, "variable_names", {}); }

Value InAnsible::render(std::string_view source, const Value& options) {
    return require_defined(ask(crossing_, "render", {text(source), options}));
}

Value InAnsible::setting(std::string_view name) { return ask(crossing_, "setting", {text(name)}); }

Value InAnsible::load_variables(std::string_view source, std::string_view file) {
    return ask(crossing_, "load_variables", {text(source), text(file)});
}

Value InAnsible::decrypt(std::string_view vault_text) {
    has_decrypted_ = true;
    return ask(crossing_, "decrypt", {text(vault_text)});
}

void InAnsible::warn(std::string_view message) { ask(crossing_, "warn", {text(message)}); }

}  // namespace host::python
