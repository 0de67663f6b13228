// The filters and tests for passwords and vaults.
#include <cerrno>
#include <cstdio>
#include <memory>
#include <plugin_host/pack.hpp>
#include <system_error>

#include "plugins/builtin/common/entropy.hpp"
#include "plugins/builtin/secrets/password_hash.hpp"
#include "plugins/builtin/secrets/vault.hpp"

namespace builtin {
namespace {

using namespace plugin_host;

std::string vault(TextOrBytes plain, TextOrBytes secret, std::optional<Bytes> salt,
                  const Value& vault_id, const Value& /*wrap_object*/) {
    constexpr size_t salt_size = 32;
    if (is_vault_text(plain.bytes())) throw Error("the input is encrypted already");
    if (salt && salt->bytes().empty()) throw Error("salt must not be empty");
    const bool has_label = vault_id.truth() && vault_id != "default";
    return seal_vault(plain.bytes(), secret.bytes(),
                      salt ? std::string(salt->bytes()) : random_bytes(salt_size),
                      has_label ? vault_id.to_string() : "");
}

std::string unvault(TextOrBytes sealed, TextOrBytes secret, const Value& /*vault_id*/) {
    if (!is_vault_text(sealed.bytes())) return std::string(sealed.bytes());
    return open_vault(sealed.bytes(), secret.bytes());
}

bool vault_encrypted(const Value& value) { return value.variant() == PH_VAULT_TEXT; }

bool vaulted_file(TextOrBytes path) {
    const std::string name(path.bytes());
    if (name.find('\0') != name.npos) throw Error("a path cannot hold a zero byte");
    const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(name.c_str(), "re"), std::fclose);
    std::string start(vault_magic.size(), '\0');
    if (file) start.resize(std::fread(start.data(), 1, start.size(), file.get()));
    if (!file || std::ferror(file.get()) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot read " + name);
    }
    return is_vault_text(start);
}

}  // namespace

PLUGIN_HOST_FILTERS(filter<password_hash>("password_hash", arg("hashtype") = "sha512",
                                          arg("salt") = none, arg("salt_size") = none,
                                          arg("rounds") = none, arg("ident") = none)
                        .impure(),
                    filter<vault>("vault", arg("secret"), arg("salt") = none,
                                  arg("vault_id") = "filter_default", arg("wrap_object") = false)
                        .impure(),
                    filter<unvault>("unvault", arg("secret"), arg("vault_id") = "filter_default")
                        .reveals_secrets()
                        .takes_vault_text());

PLUGIN_HOST_TESTS(test<vault_encrypted>("vault_encrypted").takes_vault_text(),
                  test<vaulted_file>("vaulted_file").impure());

}  // namespace builtin
