#include <cstdio>
#include <plugin_host/pack.hpp>

namespace {

/// Prints each event's name, and its status if it has one.
void trace(std::string_view event, plugin_host::Dict data) {
    const plugin_host::Value status = data.find("status");
    std::puts((std::string(event) + (status.is_absent() ? "" : " " + status.to_string())).c_str());
    std::fflush(stdout);
}

void give_up(std::string_view /*event*/, plugin_host::Dict /*data*/) {
    throw plugin_host::Error("the disk is full");
}

}  // namespace

PLUGIN_HOST_CALLBACKS(callback<trace>("tracer").writes_stdout(), callback<give_up>("quitter"));
