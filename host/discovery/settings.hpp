// Ansible's settings, from the environment and ansible.cfg.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "host/discovery/ini_file.hpp"
#include "host/value/value.hpp"

namespace host {

struct Setting {
    std::string_view name;  ///< Ansible's constant, such as DEFAULT_ROLES_PATH
    Value value;            ///< none, a boolean, an integer, text or a list of text
    std::string origin;     ///< "default", "env: ANSIBLE_ROLES_PATH" or the path of ansible.cfg
};

/// Threads may share one.
class Settings {
public:
    /// Finds and reads ansible.cfg. Throws when it is malformed.
    static Settings load();

    /// Empty when there is none.
    const std::string& file() const { return file_; }
    /// Nothing for a setting that this host does not know.
    std::optional<Setting> find(std::string_view name) const;
    /// Throws for such a setting.
    Setting get(std::string_view name) const;
    /// The text of SECTION.KEY in ansible.cfg, for a plugin's own options. Nothing if it is not
    /// set.
    std::optional<Setting> find_key(std::string_view name) const;
    /// Those that change what this host does, sorted by name.
    std::vector<Setting> in_use() const;

    /// A text or path setting. Empty when it has no value.
    std::string text(std::string_view name) const;
    /// A list setting. Paths are absolute.
    std::vector<std::string> list(std::string_view name) const;
    bool is_on(std::string_view name) const;

private:
    std::optional<std::string> from_file(std::string_view section, std::string_view key) const;
    Setting evaluate(const struct SettingRule& rule) const;

    std::string file_;
    IniKeys keys_;
};

}  // namespace host
