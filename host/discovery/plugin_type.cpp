#include "host/discovery/plugin_type.hpp"

namespace host {
namespace {

constexpr PluginType types[] = {
    {"filter", "filter_plugins", "filter", "DEFAULT_FILTER_PLUGIN_PATH", "FilterModule"},
    {"test", "test_plugins", "test", "DEFAULT_TEST_PLUGIN_PATH", "TestModule"},
    {"lookup", "lookup_plugins", "lookup", "DEFAULT_LOOKUP_PLUGIN_PATH", "LookupModule"},
    {"callback", "callback_plugins", "callback", "DEFAULT_CALLBACK_PLUGIN_PATH", "CallbackModule"},
    {"action", "action_plugins", "action", "DEFAULT_ACTION_PLUGIN_PATH"},
    {"become", "become_plugins", "become", "BECOME_PLUGIN_PATH"},
    {"cache", "cache_plugins", "cache", "DEFAULT_CACHE_PLUGIN_PATH"},
    {"cliconf", "cliconf_plugins", "cliconf", "DEFAULT_CLICONF_PLUGIN_PATH"},
    {"connection", "connection_plugins", "connection", "DEFAULT_CONNECTION_PLUGIN_PATH"},
    {"httpapi", "httpapi_plugins", "httpapi", "DEFAULT_HTTPAPI_PLUGIN_PATH"},
    {"inventory", "inventory_plugins", "inventory", "DEFAULT_INVENTORY_PLUGIN_PATH"},
    {"module", "library", "modules", "DEFAULT_MODULE_PATH"},
    {"netconf", "netconf_plugins", "netconf", "DEFAULT_NETCONF_PLUGIN_PATH"},
    {"shell", "shell_plugins", "shell"},
    {"strategy", "strategy_plugins", "strategy", "DEFAULT_STRATEGY_PLUGIN_PATH"},
    {"terminal", "terminal_plugins", "terminal", "DEFAULT_TERMINAL_PLUGIN_PATH"},
    {"vars", "vars_plugins", "vars", "DEFAULT_VARS_PLUGIN_PATH"},
};

constexpr PluginType doc_fragment = {"doc_fragment", "doc_fragments", "doc_fragments",
                                     "DOC_FRAGMENT_PLUGIN_PATH"};

}  // namespace

std::span<const PluginType> plugin_types() { return types; }
std::span<const PluginType> pack_types() { return plugin_types().first(PH_CALLBACK + 1); }
const PluginType& plugin_type(ph_plugin_type type) { return types[type]; }
const PluginType& doc_fragment_type() { return doc_fragment; }

const PluginType* find_plugin_type(std::string_view name) {
    for (const PluginType& type : types) {
        if (type.name == name) return &type;
    }
    return nullptr;
}

}  // namespace host
