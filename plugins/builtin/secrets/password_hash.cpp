#include "plugins/builtin/secrets/password_hash.hpp"

#include <crypt.h>

#include <memory>

#include "plugins/builtin/common/entropy.hpp"

namespace builtin {
namespace {

using namespace plugin_host;

/// In bcrypt's order.
constexpr std::string_view salt_alphabet =
    "./ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

struct Scheme {
    std::string_view name;
    std::string_view long_name;
    std::string_view prefix;  ///< empty for bcrypt, where `ident` decides
    int64_t salt_size;
    int64_t default_rounds = 0;  ///< 0 when they are fixed
    int64_t fewest_rounds = 0;
    int64_t most_rounds = 0;

    bool is_bcrypt() const { return prefix.empty(); }
};

constexpr Scheme schemes[] = {
    {"md5", "md5_crypt", "$1$", 8},
    {"blowfish", "bcrypt", "", 22, 12, 4, 31},
    {"sha256", "sha256_crypt", "$5$", 16, 535'000, 1000, 999'999'999},
    {"sha512", "sha512_crypt", "$6$", 16, 656'000, 1000, 999'999'999},
};

const Scheme& scheme_named(std::string_view name) {
    for (const Scheme& scheme : schemes) {
        if (name == scheme.name || name == scheme.long_name) return scheme;
    }
    throw Error("hashtype must be md5, blowfish, sha256 or sha512, not " + Value(name).repr());
}

void check_salt_size(const Scheme& scheme, int64_t size) {
    if (scheme.is_bcrypt() ? size == scheme.salt_size : size > 0 && size <= scheme.salt_size)
        return;
    throw Error("a salt for " + std::string(scheme.name) + " has " +
                (scheme.is_bcrypt() ? "exactly " : "1 to ") + std::to_string(scheme.salt_size) +
                " characters");
}

std::string salt_for(const Scheme& scheme, const Value& given, int64_t wanted_size) {
    if (wanted_size != 0) check_salt_size(scheme, wanted_size);
    if (!given.truth()) {
        std::string salt = random_bytes(wanted_size != 0 ? wanted_size : scheme.salt_size);
        for (char& c : salt)
            c = salt_alphabet[static_cast<unsigned char>(c) % salt_alphabet.size()];
        return salt;
    }
    std::string salt = given.is_bytes() ? std::string(given.text()) : given.to_string();
    check_salt_size(scheme, std::ssize(salt));
    if (salt.find_first_not_of(salt_alphabet) != salt.npos) {
        throw Error("a salt may have only letters, digits, '.' and '/'");
    }
    return salt;
}

int64_t rounds_for(const Scheme& scheme, const Value& given) {
    if (!given.truth()) return scheme.default_rounds;
    if (scheme.default_rounds == 0) throw Error(std::string(scheme.name) + " takes no rounds");
    const auto rounds =
        as<int64_t>(given.is_text() ? Value::integer_from(given.text()) : given, "rounds");
    if (rounds < scheme.fewest_rounds || rounds > scheme.most_rounds) {
        throw Error("rounds must be from " + std::to_string(scheme.fewest_rounds) + " to " +
                    std::to_string(scheme.most_rounds));
    }
    return rounds;
}

std::string run_crypt(const std::string& password, const std::string& setting) {
    if (password.size() >= CRYPT_MAX_PASSPHRASE_SIZE) {
        throw Error("a password may have at most " + std::to_string(CRYPT_MAX_PASSPHRASE_SIZE - 1) +
                    " bytes");
    }
    const auto scratch = std::make_unique<crypt_data>();
    const char* hash = crypt_rn(password.c_str(), setting.c_str(), scratch.get(), sizeof *scratch);
    if (hash == nullptr) throw Error("this system's crypt(3) refuses the hashtype");
    return hash;
}

std::string bcrypt_prefix(const Value& ident) {
    if (!ident.truth()) return "$2b$";
    for (const std::string name : {"2", "2a", "2b", "2y"}) {
        std::string prefix = '$' + name + '$';
        if (ident == name || ident == prefix) return prefix;
    }
    throw Error("ident must be '2', '2a', '2b' or '2y', not " + ident.repr());
}

std::string bcrypt(std::string password, std::string salt, int64_t rounds,
                   const std::string& prefix) {
    constexpr size_t key_size = 72;
    // The first version repeats the password with no zero between; the others differ only in name.
    while (prefix == "$2$" && !password.empty() && password.size() < key_size) password += password;
    password.resize(std::min(password.size(), key_size));
    salt.back() = salt_alphabet[salt_alphabet.find(salt.back()) & 0x30U];  // only two bits count
    const std::string cost = (rounds < 10 ? "0" : "") + std::to_string(rounds);
    return run_crypt(password, "$2b$" + cost + '$' + salt).replace(0, 4, prefix);
}

}  // namespace

std::string password_hash(TextOrBytes password, std::string_view hashtype, const Value& salt,
                          std::optional<int64_t> salt_size, const Value& rounds,
                          const Value& ident) {
    const Scheme& scheme = scheme_named(hashtype);
    const std::string secret(password.bytes());
    if (secret.find('\0') != secret.npos) throw Error("a password cannot hold a zero byte");
    const std::string seasoning = salt_for(scheme, salt, salt_size.value_or(0));
    const int64_t count = rounds_for(scheme, rounds);
    if (scheme.is_bcrypt()) return bcrypt(secret, seasoning, count, bcrypt_prefix(ident));

    constexpr int64_t implied_rounds = 5000;
    std::string setting(scheme.prefix);
    if (count != 0 && count != implied_rounds) setting += "rounds=" + std::to_string(count) + '$';
    return run_crypt(secret, setting + seasoning);
}

}  // namespace builtin
