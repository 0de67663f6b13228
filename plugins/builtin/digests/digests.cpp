// The filters that digest text.
#include <plugin_host/pack.hpp>

#include "plugins/builtin/common/bytes.hpp"
#include "plugins/builtin/digests/rare_digest.hpp"

namespace builtin {
namespace {

using namespace plugin_host;

Digest digest_by_name(std::string_view name, std::string_view bytes) {
    if (name == "sha1") return sha1(bytes);
    if (name == "sha256") return sha256(bytes);
    if (name == "md5") return md5(bytes);
    if (name == "sha512") return sha512(bytes);
    if (name == "sha384") return sha384(bytes);
    if (name == "sha224") return sha224(bytes);
    if (name == "md4") return md4(bytes);
    return rare_digest(name, bytes);
}

Value in_hex(const Digest& digest) {
    char hex[2 * sizeof digest.data];
    write_hex(digest.bytes(), hex);
    return std::string_view(hex, 2 * digest.size);
}

Value hash(Bytes input, std::string_view hashtype) {
    return in_hex(digest_by_name(hashtype, input.bytes()));
}

Value md5_hex(Bytes input) { return in_hex(md5(input.bytes())); }
Value sha1_hex(Bytes input) { return in_hex(sha1(input.bytes())); }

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
