// A sandbox with a host of its own, so that a test decides what is builtin. No Ansible is on PATH.
#pragma once

#include <plugin_host/abi.h>

#include "conformance/support/harness.hpp"
#include "host/value/value.hpp"

namespace conformance {

/// The bytes of a real pack, with the names that a test wants.
class Pack {
public:
    /// Up to three filters, or one plugin of another type.
    explicit Pack(const Words& names, std::string_view type = "filter",
                  std::string_view fixture = "stencil");

    /// What its plugins give when they are called.
    Pack& giving(int mark);
    Pack& for_abi(uint16_t major, uint16_t minor);
    Pack& for_another_cpu();

    ph_table_header& header() { return *reinterpret_cast<ph_table_header*>(&bytes[table_]); }
    ph_entry* entries() { return reinterpret_cast<ph_entry*>(&header() + 1); }

    std::string bytes;

private:
    size_t table_;
};

class Site : public Sandbox {
public:
    Site();

    /// Gives the file's absolute path.
    std::string pack(std::string_view file, const Words& names = {"pick"}) const {
        return write(file, Pack(names).bytes);
    }
    /// Runs a command with `--playbook-dir site`, and `options`.
    Outcome ask(Words arguments, const RunOptions& how = {}) const;
    /// The file that a filter's name means, or else the error.
    std::string which(const std::string& name = "pick") const;
    host::Value json(Words arguments) const;

    /// Folders, each with a final slash.
    static std::string in_playbook() { return "site/filter_plugins/"; }
    static std::string in_role(const std::string& role);
    static std::string in_collection(const std::string& space_and_name);
    static std::string in_user() { return "home/.ansible/plugins/filter/"; }
    static std::string in_builtin(const std::string& type = "filter");

    static inline const std::string site_root = "site/collections/ansible_collections/";
    static inline const std::string user_root = "home/.ansible/collections/ansible_collections/";
    static inline const std::string own_root =
        "prefix/lib/plugin-host/collections/ansible_collections/";

    std::string program;
    Words options{"--playbook-dir", "site"};
};

/// The text under `key` in each dict of a list.
Words column(const host::Value& rows, std::string_view key);
const host::Value& field(const host::Value& dict, std::string_view key);

}  // namespace conformance
