// Any bytes give a page or an Error, and no escape sequence of theirs reaches the page.
#include <cstdlib>

#include "host/sidecar/page.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    const host::Candidate plugin{
        .type = &host::plugin_type(PH_FILTER), .name = "fuzzed", .parameters = "_input"};
    try {
        const host::Sidecar sidecar = host::parse_sidecar({"fuzzed.yml", {data, data + size}});
        const std::string shown =
            host::render_page(plugin, sidecar, {}) + host::render_snippet(plugin, sidecar);
        if (shown.find('\x1b') != std::string::npos) std::abort();
        host::render_page(plugin, sidecar, {.width = 30, .has_colour = true});
        host::page_as_data(plugin, sidecar);
    } catch (const host::Error&) {
        return 0;
    }
    return 0;
}
