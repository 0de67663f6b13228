#include "host/runtime/plugin.hpp"

#include "host/support/error.hpp"

namespace host {

std::string_view type_word(ph_plugin_type type) {
    constexpr std::string_view words[] = {"filter", "test", "lookup", "callback"};
    return words[type];
}

Plugin::Plugin(PluginIdentity who, std::string_view parameters, uint32_t entry_flags,
               ph_function code)
    : identity(std::move(who)),
      signature(parameters),
      flags(entry_flags | (identity.type >= PH_LOOKUP ? PH_IMPURE : 0)),
      function(code) {}

Value Plugin::run(Caller& /*caller*/, std::span<const Value> /*arguments*/) const {
    fail("its entry in {} has no function", identity.file);
}

std::string Plugin::title() const {
    return fmt::format("The {} plugin '{}'", type_word(identity.type), identity.name);
}

}  // namespace host
