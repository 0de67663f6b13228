// Finds the lists and dicts that come up more than once in a value, which YAML writes only once.
#pragma once

#include <unordered_map>

#include "host/value/key_order.hpp"

namespace host {

/// Where a walk over a value is.
struct YamlPath {
    YamlPath into(const Value& container) const;

    size_t depth = 0;
    uint64_t copies = 0;  ///< sums up the separate copies passed: each has its own containers
};

class YamlAnchors {
public:
    struct Anchor {
        size_t number = 0;  ///< from 1, in the order of the first aliases
        bool is_written = false;
    };

    YamlAnchors(const Value& root, KeyOrder& order);

    bool empty() const { return count_ == 0; }
    /// Null for a container that comes up once. `path` is the one into it.
    Anchor* find(const Value& container, YamlPath path);

private:
    struct Identity {
        bool operator==(const Identity&) const = default;
        const Cell* cell;
        uint64_t copies;
    };
    struct Hash {
        size_t operator()(const Identity& identity) const noexcept {
            return std::hash<const Cell*>()(identity.cell) ^ identity.copies;
        }
    };

    void survey(const Value& container, YamlPath outer, KeyOrder& order);

    std::unordered_map<Identity, Anchor, Hash> shared_;
    size_t count_ = 0;
    size_t surveyed_ = 0;
};

}  // namespace host
