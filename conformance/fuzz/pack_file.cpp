// Any bytes give tables with sound names, or an Error.
#include "host/discovery/pack_file.hpp"

#include <cstdlib>

#include "host/support/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    try {
        const auto pack = host::read_pack_bytes({reinterpret_cast<const char*>(data), size});
        for (const auto& table : pack.tables) {
            if (!table) continue;
            for (const host::PackEntry& entry : table->entries) {
                if (!host::is_plugin_name(entry.name)) std::abort();
            }
        }
    } catch (const host::Error&) {
        return 0;
    }
    return 0;
}
