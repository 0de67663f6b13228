// The usual digests, by OpenSSL's direct functions. Its EVP interface takes more than a
// millisecond to start, and several times as long as these for a short text.
#pragma once

#include <openssl/md4.h>
#include <openssl/md5.h>
#include <openssl/sha.h>

#include <array>
#include <string_view>

namespace builtin {

struct Digest {
    std::string_view bytes() const& { return {reinterpret_cast<const char*>(data.data()), size}; }
    std::string_view bytes() const&& = delete;

    std::array<unsigned char, SHA512_DIGEST_LENGTH> data;
    size_t size;
};

template <class Context, auto start, auto update, auto finish, size_t size>
Digest digest_by(std::string_view bytes) {
    Context context;
    Digest digest;
    digest.size = size;
    start(&context);
    update(&context, bytes.data(), bytes.size());
    finish(digest.data.data(), &context);
    return digest;
}

inline constexpr auto md4 = digest_by<MD4_CTX, MD4_Init, MD4_Update, MD4_Final, 16>;
inline constexpr auto md5 = digest_by<MD5_CTX, MD5_Init, MD5_Update, MD5_Final, 16>;
inline constexpr auto sha1 = digest_by<SHA_CTX, SHA1_Init, SHA1_Update, SHA1_Final, 20>;
inline constexpr auto sha224 = digest_by<SHA256_CTX, SHA224_Init, SHA224_Update, SHA224_Final, 28>;
inline constexpr auto sha256 = digest_by<SHA256_CTX, SHA256_Init, SHA256_Update, SHA256_Final, 32>;
inline constexpr auto sha384 = digest_by<SHA512_CTX, SHA384_Init, SHA384_Update, SHA384_Final, 48>;
inline constexpr auto sha512 = digest_by<SHA512_CTX, SHA512_Init, SHA512_Update, SHA512_Final, 64>;

}  // namespace builtin
