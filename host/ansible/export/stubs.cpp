#include "host/ansible/export/stubs.hpp"

#include <fmt/core.h>

#include "host/discovery/plugin_folder.hpp"
#include "host/value/print.hpp"

namespace host {
namespace {

/// Names come from files that anyone may have made, so they enter a stub only as literals.
std::string literal(std::string_view text) { return repr(Value::of_text(text)); }

std::string preamble(const StubTarget& target) {
    return fmt::format(R"({}

import importlib.util
import os

_here = os.path.dirname(os.path.realpath(__file__))
_spec = importlib.util.spec_from_file_location(
    'plugin_host_entry', os.path.join(_here, {}))
_entry = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(_entry)
_bridge = _entry.plugins
_pack = _bridge.Pack(os.path.join(_here, {}), {}, {})
)",
                       generated_mark, literal(target.bridge + "/entry.py"), literal(target.pack),
                       literal(target.type.name), literal(target.prefix));
}

std::string function_table(const PluginType& type, std::span<const PackEntry> entries) {
    std::string names;
    for (const PackEntry& entry : entries) {
        names += fmt::format("            {},\n", literal(entry.name));
    }
    return fmt::format(
        "class {}:\n    def {}s(self):\n        return _pack.functions([\n{}        ])\n",
        type.table, type.name, names);
}

std::string plugin_class(const StubTarget& target, const PackEntry& entry) {
    const bool is_lookup = target.type == plugin_type(PH_LOOKUP);
    std::string text =
        fmt::format("class {}(_bridge.{}):\n    pack = _pack\n    entry = {}\n", target.type.table,
                    is_lookup ? "Lookup" : "Callback", literal(entry.name));
    if (is_lookup) return text;
    if ((entry.flags & PH_WRITES_STDOUT) != 0) text += "    CALLBACK_TYPE = 'stdout'\n";
    return text + fmt::format("    CALLBACK_NAME = {}\n", literal(target.prefix + entry.name));
}

}  // namespace

std::string make_stub(const StubTarget& target, std::span<const PackEntry> entries) {
    return preamble(target) + "\n\n" +
           (target.type.is_named_by_file() ? plugin_class(target, entries.front())
                                           : function_table(target.type, entries));
}

}  // namespace host
