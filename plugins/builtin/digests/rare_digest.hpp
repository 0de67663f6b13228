// The digests that only OpenSSL's EVP interface has, such as SHA-3 and BLAKE2.
#pragma once

#include "plugins/builtin/common/digest.hpp"

namespace builtin {

/// `name` is Python's or OpenSSL's. The first call loads the system's libcrypto: linking EVP in
/// would bring every algorithm with it, to be relocated for each command that takes an MD5.
Digest rare_digest(std::string_view name, std::string_view bytes);

}  // namespace builtin
