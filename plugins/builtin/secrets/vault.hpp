// The Ansible Vault format: AES-256 in counter mode and HMAC-SHA-256, with keys from PBKDF2.
#pragma once

#include <string>
#include <string_view>

namespace builtin {

inline constexpr std::string_view vault_magic = "$ANSIBLE_VAULT";

bool is_vault_text(std::string_view text);

/// `label` is the vault id for the header; with an empty one the format is 1.1.
std::string seal_vault(std::string_view plain, std::string_view password, std::string_view salt,
                       std::string_view label);
/// Throws for a wrong password or damaged text. No message quotes either.
std::string open_vault(std::string_view text, std::string_view password);

}  // namespace builtin
