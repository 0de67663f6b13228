#include <openssl/evp.h>

#include <memory>
#include <plugin_host/pack.hpp>

#include "plugins/builtin/common/bytes.hpp"
#include "plugins/builtin/common/digest.hpp"

namespace builtin {
namespace {

using namespace plugin_host;

std::string openssl_name(std::string_view name) {
    constexpr std::pair<std::string_view, const char*> python_names[] = {
        {"blake2b", "blake2b512"},    {"blake2s", "blake2s256"},    {"sha3_224", "sha3-224"},
        {"sha3_256", "sha3-256"},     {"sha3_384", "sha3-384"},     {"sha3_512", "sha3-512"},
        {"sha512_224", "sha512-224"}, {"sha512_256", "sha512-256"},
    };
    for (const auto& [python, openssl] : python_names) {
        if (name == python) return openssl;
    }
    return std::string(name);
}

Digest digest_by_name(std::string_view name, std::string_view bytes) {
    if (name == "sha1") return sha1(bytes);
    if (name == "sha256") return sha256(bytes);
    if (name == "md5") return md5(bytes);
    if (name == "sha512") return sha512(bytes);
    if (name == "md4") return md4(bytes);
    const std::unique_ptr<EVP_MD, decltype(&EVP_MD_free)> type(
        EVP_MD_fetch(nullptr, openssl_name(name).c_str(), nullptr), EVP_MD_free);
    Digest digest{};
    unsigned size = 0;
    if (!type || (EVP_MD_get_flags(type.get()) & EVP_MD_FLAG_XOF) != 0 ||
        EVP_Digest(bytes.data(), bytes.size(), digest.data.data(), &size, type.get(), nullptr) ==
            0) {
        throw Error("hashtype " + Value(name).repr() + " is not a known digest of fixed length");
    }
    digest.size = size;
    return digest;
}

std::string hash(Bytes input, std::string_view hashtype) {
    const Digest digest = digest_by_name(hashtype, input.bytes());
    return to_hex(digest.bytes());
}

std::string md5_hex(Bytes input) { return hash(input, "md5"); }
std::string sha1_hex(Bytes input) { return hash(input, "sha1"); }

std::string uuid_bytes(std::string_view uuid) {
    std::string digits(uuid);
    for (const std::string_view label : {"urn:", "uuid:"}) {
        if (const size_t at = digits.find(label); at != digits.npos) digits.erase(at, label.size());
    }
    digits.erase(0, digits.find_first_not_of("{}"));
    digits.erase(digits.find_last_not_of("{}") + 1);
    std::erase(digits, '-');
    std::optional<std::string> bytes = from_hex(digits);
    if (!bytes || bytes->size() != 16) {
        throw Error("namespace must be a UUID, not " + Value(uuid).repr());
    }
    return std::move(*bytes);
}

/// Version 5 of RFC 4122.
std::string to_uuid(Bytes name, std::string_view space) {
    Digest digest = sha1(uuid_bytes(space).append(name.bytes()));
    digest.data[6] = (digest.data[6] & 0x0fU) | 0x50U;
    digest.data[8] = (digest.data[8] & 0x3fU) | 0x80U;
    std::string uuid = to_hex(digest.bytes().substr(0, 16));
    for (const size_t at : {8, 13, 18, 23}) uuid.insert(at, 1, '-');
    return uuid;
}

}  // namespace

PLUGIN_HOST_FILTERS(filter<hash>("hash", arg("hashtype") = "sha1"), filter<md5_hex>("md5"),
                    filter<sha1_hex>("sha1"), filter<sha1_hex>("checksum"),
                    filter<to_uuid>("to_uuid",
                                    arg("namespace") = "361E6D51-FAEC-444A-9079-341386DA8E2E"));

}  // namespace builtin
