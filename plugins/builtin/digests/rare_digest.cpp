#include "plugins/builtin/digests/rare_digest.hpp"

#include <dlfcn.h>
#include <openssl/evp.h>
#include <openssl/macros.h>

#include <memory>
#include <plugin_host/value.hpp>

namespace builtin {
namespace {

using plugin_host::Error;

template <class Function>
Function* from_libcrypto(const char* name) {
    constexpr const char* file = "libcrypto.so." OPENSSL_MSTR(OPENSSL_SHLIB_VERSION);
    static void* const library = dlopen(file, RTLD_NOW | RTLD_LOCAL);
    void* function = library != nullptr ? dlsym(library, name) : nullptr;
    if (function == nullptr) throw Error(std::string("this hashtype needs ") + file);
    return reinterpret_cast<Function*>(function);
}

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

}  // namespace

Digest rare_digest(std::string_view name, std::string_view bytes) {
    static const auto fetch = from_libcrypto<decltype(EVP_MD_fetch)>("EVP_MD_fetch");
    static const auto release = from_libcrypto<decltype(EVP_MD_free)>("EVP_MD_free");
    static const auto flags_of = from_libcrypto<decltype(EVP_MD_get_flags)>("EVP_MD_get_flags");
    static const auto compute = from_libcrypto<decltype(EVP_Digest)>("EVP_Digest");

    const std::unique_ptr<EVP_MD, decltype(&EVP_MD_free)> type(
        fetch(nullptr, openssl_name(name).c_str(), nullptr), release);
    Digest digest{};
    unsigned size = 0;
    if (!type || (flags_of(type.get()) & EVP_MD_FLAG_XOF) != 0 ||
        compute(bytes.data(), bytes.size(), digest.data.data(), &size, type.get(), nullptr) == 0) {
        throw Error("hashtype " + plugin_host::Value(name).repr() +
                    " is not a known digest of fixed length");
    }
    digest.size = size;
    return digest;
}

}  // namespace builtin
