// What the host does for a plugin. abi.h specifies each service.
#pragma once

#include <plugin_host/value.hpp>

namespace plugin_host {

namespace detail {
inline ph_arguments abi_arguments(std::span<const Value> positional,
                                  std::span<const Pair> keywords) {
    return {reinterpret_cast<const ph_value*>(positional.data()), positional.size(),
            reinterpret_cast<const ph_pair*>(keywords.data()), keywords.size()};
}
}  // namespace detail

/// After catching HostFailure: its message, or the undefined value that caused it.
inline Value recover() {
    ph_value cause{};
    detail::current_call->host->recover(detail::current_call, &cause);
    return Value(cause);
}

/// call_method(name, "split", {",", 1})
inline Value call_method(const Value& self, const Value& name,
                         std::initializer_list<Value> positional = {}) {
    const ph_arguments arguments =
        detail::abi_arguments({positional.begin(), positional.end()}, {});
    return Value::from_host<&ph_host::call_method>(&self.raw(), &name.raw(), &arguments);
}

/// Another plugin, found as a template would find it.
class Plugin {
public:
    Plugin(ph_plugin_type type, std::string_view name) {
        detail::ask<&ph_host::find_plugin>(type, detail::abi_string(name), &plugin_);
    }
    Value operator()(std::span<const Value> positional, std::span<const Pair> keywords = {}) const {
        const ph_arguments arguments = detail::abi_arguments(positional, keywords);
        return Value::from_host<&ph_host::call_plugin>(plugin_, &arguments);
    }
    Value operator()(std::initializer_list<Value> positional) const {
        return (*this)(std::span(positional.begin(), positional.size()));
    }

private:
    const ph_plugin* plugin_ = nullptr;
};

inline Value encode(ph_format format, const Value& value, const Value& options = {}) {
    return Value::from_host<&ph_host::encode>(format, &value.raw(), &options.raw());
}
inline Value decode(ph_format format, std::string_view text) {
    return Value::from_host<&ph_host::decode>(format, detail::abi_string(text));
}

inline Value variable(std::string_view name) {
    return Value::from_host<&ph_host::variable>(detail::abi_string(name));
}
inline List variable_names() { return List(Value::from_host<&ph_host::variable_names>()); }
inline Value render(std::string_view source, const Value& options = {}) {
    return Value::from_host<&ph_host::render>(detail::abi_string(source), &options.raw());
}
inline Value setting(std::string_view name) {
    return Value::from_host<&ph_host::setting>(detail::abi_string(name));
}
inline Value load_variables(std::string_view source, std::string_view file) {
    return Value::from_host<&ph_host::load_variables>(detail::abi_string(source),
                                                      detail::abi_string(file));
}
inline Value decrypt(std::string_view vault_text) {
    return Value::from_host<&ph_host::decrypt>(detail::abi_string(vault_text));
}

}  // namespace plugin_host
