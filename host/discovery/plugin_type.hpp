// Ansible's types of plugin, and where each is kept.
#pragma once

#include <plugin_host/abi.h>

#include <span>
#include <string_view>

namespace host {

struct PluginType {
    std::string_view name;          ///< "filter"
    std::string_view local_folder;  ///< in a playbook's or role's folder: "filter_plugins"
    std::string_view folder;        ///< under a collection's plugins/: "filter"
    std::string_view path_setting;  ///< "DEFAULT_FILTER_PLUGIN_PATH"
    std::string_view table;  ///< a pack's "FilterModule"; empty when only Python has the type

    /// A Python filter or test file lists its names. Any other is named by its file.
    bool is_named_by_file() const { return name != "filter" && name != "test"; }
    bool operator==(const PluginType& other) const { return this == &other; }
};

std::span<const PluginType> plugin_types();
/// Those that a pack can provide, in the order of ph_plugin_type.
std::span<const PluginType> pack_types();
const PluginType& plugin_type(ph_plugin_type type);
/// Null when there is no such type.
const PluginType* find_plugin_type(std::string_view name);
/// Where the options that several plugins share are documented. It is not among plugin_types().
const PluginType& doc_fragment_type();

}  // namespace host
