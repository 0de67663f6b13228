// Password hashes in the format of crypt(3), with Ansible's defaults.
#pragma once

#include "plugins/builtin/common/bytes.hpp"

namespace builtin {

std::string password_hash(TextOrBytes password, std::string_view hashtype,
                          const plugin_host::Value& salt, std::optional<int64_t> salt_size,
                          const plugin_host::Value& rounds, const plugin_host::Value& ident);

}  // namespace builtin
