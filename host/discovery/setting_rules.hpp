// Ansible's settings: their names, defaults, variables and keys.
#pragma once

#include <cstdint>
#include <span>

namespace host {

struct SettingRule {
    enum class Type : uint8_t {
        text,
        boolean,
        integer,
        list,  ///< separated by commas
        path,
        paths,   ///< separated by colons
        shared,  ///< paths; by default `fallback` under ANSIBLE_HOME, then /usr/share/ansible
    };

    const char* name;
    Type type;
    const char* fallback;  ///< null for none; {{HOME}} stands for ANSIBLE_HOME
    const char* variable;  ///< null for none
    const char* key;
    const char* section = "defaults";
};

std::span<const SettingRule> settings_in_use();
/// These change nothing here, but a plugin such as the `config` lookup may ask for them.
std::span<const SettingRule> settings_only_reported();

}  // namespace host
