// What a search finds.
#pragma once

#include <string>
#include <vector>

#include "host/discovery/plugin_type.hpp"

namespace host {

/// In the order of the search.
enum class Tier : uint8_t { playbook, role, collection, user, system, builtin };
std::string_view tier_word(Tier tier);

/// One file's offer of one name.
struct Candidate {
    enum class Form : uint8_t { pack, python };

    const PluginType* type = nullptr;
    std::string name;        ///< as the file has it: "to_cidr"
    std::string full_name;   ///< "example_corp.platform.to_cidr", or "ansible.legacy.slug"
    std::string file;        ///< absolute
    std::string collection;  ///< empty outside one
    Tier tier = Tier::playbook;
    Form form = Form::pack;

    // From a pack's entry.
    uint32_t flags = 0;
    std::string parameters;

    bool is_pack() const { return form == Form::pack; }
    /// Where NAME.yml may be: beside the file, and beside its __native/ if it is in one.
    std::vector<std::string> sidecar_folders() const;
};

struct Role {
    std::string name;        ///< as it was asked for
    std::string folder;      ///< absolute
    std::string collection;  ///< empty outside one
};

struct Collection {
    std::string name;                        ///< "example_corp.platform"
    std::string folder;                      ///< absolute
    std::vector<std::string> hidden_copies;  ///< folders under later roots
};

}  // namespace host
