// Unpredictable bytes from the kernel.
#pragma once

#include <unistd.h>

#include <algorithm>
#include <plugin_host/error.hpp>

namespace builtin {

inline std::string random_bytes(size_t count) {
    constexpr size_t most_at_once = 256;
    std::string bytes(count, '\0');
    for (size_t at = 0; at < count; at += most_at_once) {
        if (getentropy(&bytes[at], std::min(most_at_once, count - at)) != 0) {
            throw plugin_host::Error("the system gives no random bytes");
        }
    }
    return bytes;
}

}  // namespace builtin
