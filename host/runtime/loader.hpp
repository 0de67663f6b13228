// Loads packs into the process. They are never unloaded.
#pragma once

#include <memory>

#include "host/runtime/plugin.hpp"

namespace host {

/// Loads `identity.file`, and gives the plugin that its table lists as `entry_name`.
/// The file must have passed the reader's checks (discovery/), since dlopen dies on a torn one.
std::unique_ptr<Plugin> load_plugin(PluginIdentity identity, std::string_view entry_name);

/// Null unless this thread is in load_plugin. Safe in a signal handler.
const PluginIdentity* plugin_being_loaded();

}  // namespace host
