// What a plugin can ask of whoever calls it: the template engine, or Ansible.
#pragma once

#include "host/runtime/plugin.hpp"

namespace host {

/// abi.h specifies each of these. They throw Error to fail.
class Surroundings {
public:
    /// The plugin must outlive the call that asked for it.
    virtual const Plugin& find_plugin(ph_plugin_type type, std::string_view name) = 0;
    virtual Value variable(std::string_view name) = 0;
    virtual Value variable_names() = 0;
    virtual Value render(std::string_view source, const Value& options) = 0;
    virtual Value setting(std::string_view name) = 0;
    virtual Value load_variables(std::string_view source, std::string_view file) = 0;
    virtual Value decrypt(std::string_view vault_text) = 0;
    virtual void warn(std::string_view message) = 0;

protected:
    ~Surroundings() = default;
};

}  // namespace host
