#include "plugins/builtin/secrets/vault.hpp"

#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>

#include <algorithm>
#include <array>
#include <memory>

#include "plugins/builtin/common/ascii.hpp"
#include "plugins/builtin/common/bytes.hpp"

namespace builtin {
namespace {

using plugin_host::Error;

constexpr size_t block_size = 16;
constexpr size_t key_size = 32;

unsigned char* octets(std::string& bytes) { return reinterpret_cast<unsigned char*>(bytes.data()); }
const unsigned char* octets(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

void require_success(bool succeeded) {
    if (!succeeded) throw Error("OpenSSL failed");
}

class Keys {
public:
    Keys(std::string_view password, std::string_view salt) {
        constexpr int iterations = 10'000;
        require_success(PKCS5_PBKDF2_HMAC(password.data(), static_cast<int>(password.size()),
                                          octets(salt), static_cast<int>(salt.size()), iterations,
                                          EVP_sha256(), sizeof derived_, derived_.data()) == 1);
    }
    Keys(const Keys&) = delete;
    ~Keys() { OPENSSL_cleanse(derived_.data(), derived_.size()); }

    /// Counter mode is its own inverse.
    void apply_cipher(std::string& bytes) const {
        const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> context(
            EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
        int size = static_cast<int>(bytes.size());
        require_success(
            context &&
            EVP_EncryptInit(context.get(), EVP_aes_256_ctr(), cipher_key(), counter()) == 1 &&
            EVP_EncryptUpdate(context.get(), octets(bytes), &size, octets(bytes), size) == 1);
    }

    std::string signature_of(std::string_view ciphertext) const {
        std::string signature(key_size, '\0');
        require_success(HMAC(EVP_sha256(), signing_key(), key_size, octets(ciphertext),
                             ciphertext.size(), octets(signature), nullptr) != nullptr);
        return signature;
    }

private:
    const unsigned char* cipher_key() const { return derived_.data(); }
    const unsigned char* signing_key() const { return &derived_[key_size]; }
    const unsigned char* counter() const { return &derived_[2 * key_size]; }

    std::array<unsigned char, 2 * key_size + block_size> derived_{};
};

[[noreturn]] void refuse_damage() { throw Error("the vault text is damaged"); }

/// Takes the text up to the next separator, or all of it.
std::string_view take_field(std::string_view& text, char separator) {
    const std::string_view field = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(field.size() + 1, text.size()));
    return field;
}

std::string without_spaces(std::string_view text) {
    std::string packed(text);
    std::erase_if(packed, [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); });
    return packed;
}

std::string unhex(std::string_view hex) {
    std::optional<std::string> bytes = from_hex(hex);
    if (!bytes) refuse_damage();
    return std::move(*bytes);
}

void check_header(std::string_view line) {
    const std::string header = without_spaces(line);
    std::string_view fields = header;
    take_field(fields, ';');
    take_field(fields, ';');
    if (take_field(fields, ';') != "AES256") throw Error("the vault's cipher is not AES256");
}

void remove_padding(std::string& plain) {
    const size_t padding = plain.empty() ? 0 : static_cast<unsigned char>(plain.back());
    if (padding == 0 || padding > std::min(block_size, plain.size())) refuse_damage();
    plain.resize(plain.size() - padding);
}

}  // namespace

bool is_vault_text(std::string_view text) {
    return text.starts_with(vault_magic) && is_ascii(text);
}

std::string seal_vault(std::string_view plain, std::string_view password, std::string_view salt,
                       std::string_view label) {
    const Keys keys(password, salt);
    const size_t padding = block_size - plain.size() % block_size;
    std::string ciphertext = std::string(plain).append(padding, static_cast<char>(padding));
    keys.apply_cipher(ciphertext);
    const std::string body = to_hex(to_hex(salt) + '\n' + to_hex(keys.signature_of(ciphertext)) +
                                    '\n' + to_hex(ciphertext));

    constexpr size_t line_size = 80;
    std::string text(vault_magic);
    text.append(label.empty() ? ";1.1;AES256" : ";1.2;AES256;").append(label) += '\n';
    for (size_t at = 0; at < body.size(); at += line_size) text.append(body, at, line_size) += '\n';
    return text;
}

std::string open_vault(std::string_view text, std::string_view password) {
    check_header(take_field(text, '\n'));
    const std::string body = unhex(without_spaces(text));
    std::string_view fields = body;
    const std::string salt = unhex(take_field(fields, '\n'));
    const std::string signature = unhex(take_field(fields, '\n'));
    std::string bytes = unhex(fields);
    if (signature.size() != key_size) refuse_damage();

    const Keys keys(password, salt);
    if (CRYPTO_memcmp(keys.signature_of(bytes).data(), signature.data(), key_size) != 0) {
        throw Error("the password is wrong, or the vault text was changed");
    }
    keys.apply_cipher(bytes);
    remove_padding(bytes);
    return bytes;
}

}  // namespace builtin
