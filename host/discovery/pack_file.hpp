// Reads a pack's tables from the bytes of its file. None of its code runs.
#pragma once

#include <sys/stat.h>

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "host/discovery/plugin_type.hpp"

namespace host {

struct PackEntry {
    std::string name;
    std::string parameters;  ///< as ph_entry spells them
    uint32_t flags = 0;
};

struct PackTable {
    std::vector<PackEntry> entries;
    /// Why this host cannot call them, as in "is built for another CPU". Empty when it can.
    std::string unusable;
};

struct PackFile {
    /// By ph_plugin_type. A sound library that is no pack has none.
    std::array<std::optional<PackTable>, PH_CALLBACK + 1> tables;
};

/// Throws an Error that names the file when it is unreadable or damaged.
PackFile read_pack_file(const std::string& path);

// The Errors of these two name no file, and read like "is cut short".
PackFile read_pack_file(const std::string& path, struct stat& status);
PackFile read_pack_bytes(std::string_view bytes);

/// Not blank, and with no dot, slash, space or control character.
bool is_plugin_name(std::string_view name);

}  // namespace host
