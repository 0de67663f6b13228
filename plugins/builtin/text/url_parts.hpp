// The parts of a URL, as Python's urlsplit() finds them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace builtin {

struct UrlParts {
    /// Throws when the brackets or the characters of the host are not valid.
    explicit UrlParts(std::string_view url);

    std::string scheme;  ///< in lower case
    std::string netloc;
    std::string path;
    std::string query;
    std::string fragment;

    // The parts of `netloc`, as written.
    std::optional<std::string> username;
    std::optional<std::string> password;
    std::string host;
    std::string port;

private:
    void split_netloc();
};

}  // namespace builtin
