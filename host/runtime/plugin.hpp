// A plugin that is ready to be called.
#pragma once

#include "host/runtime/signature.hpp"

namespace host {

class Caller;

struct PluginIdentity {
    ph_plugin_type type;
    std::string name;  ///< as messages give it
    std::string file;
};

/// "filter", "test", "lookup" or "callback".
std::string_view type_word(ph_plugin_type type);

class Plugin {
public:
    /// From an entry of a pack that is loaded.
    Plugin(PluginIdentity who, const ph_entry& entry)
        : Plugin(std::move(who), entry.parameters, entry.flags, entry.function) {}
    /// With no `code`, for a subclass that overrides `run`.
    Plugin(PluginIdentity who, std::string_view parameters, uint32_t entry_flags,
           ph_function code = nullptr);
    virtual ~Plugin() = default;

    /// Called in place of `function` when that is null. One argument for each parameter. It throws
    /// Error to fail, and the caller adds the plugin's name.
    virtual Value run(Caller& caller, std::span<const Value> arguments) const;

    bool has(ph_flags flag) const { return (flags & flag) != 0; }
    /// "The filter plugin 'NAME'".
    std::string title() const;

    const PluginIdentity identity;
    const Signature signature;
    const uint32_t flags;
    const ph_function function;
};

}  // namespace host
