#include <plugin_host/pack.hpp>

namespace {

using plugin_host::Value;

std::vector<Value> registry(plugin_host::Rest services, std::string_view file) {
    // The `file` lookup knows the search path: a role's files/, then the playbook's.
    const Value found = plugin_host::Plugin(PH_LOOKUP, "ansible.builtin.file")({file});
    const Value text = found.items().front();
    const auto entries = plugin_host::as<plugin_host::Dict>(
        plugin_host::decode(PH_JSON, text.text()), "the registry");

    std::vector<Value> results;
    for (const Value& service : services) {
        results.push_back(entries.find(service));
        if (results.back().is_absent()) {
            throw plugin_host::Error(std::string(file) + " has no service " + service.repr());
        }
    }
    return results;
}

}  // namespace

PLUGIN_HOST_LOOKUPS(lookup<registry>("registry", arg("file") = "registry.json"));
