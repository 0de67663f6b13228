// Random numbers. With a seed, they are the ones that Python's random module gives.
#pragma once

#include <optional>
#include <plugin_host/value.hpp>
#include <random>

namespace builtin {

class Chance {
public:
    static bool is_seed(const plugin_host::Value& seed) {
        return seed.is_none() || seed.is_number() || seed.is_text() || seed.is_bytes();
    }
    /// With none, the numbers come from the kernel, and are fit for secrets.
    explicit Chance(const plugin_host::Value& seed);

    /// From 0 up to, and without, a positive `limit`.
    uint64_t below(uint64_t limit);
    /// The same for an integer of any size.
    plugin_host::Value below(const plugin_host::Value& limit);

private:
    /// Up to 32 of them.
    uint32_t bits(unsigned count);

    std::optional<std::mt19937> twister_;
    std::string entropy_;
};

}  // namespace builtin
