// Fetching a URL with libcurl.
#pragma once

#include <string>
#include <vector>

namespace builtin {

struct Header {
    std::string name;
    std::string value;
    bool follows_redirects = true;
};

/// An empty text leaves libcurl's default.
struct Request {
    std::string url;
    std::vector<Header> headers;
    std::string agent;
    std::string username;
    std::string password;
    std::string ca_path;
    std::string ciphers;
    std::string unix_socket;
    double timeout = 0;  ///< seconds of silence
    bool validates_certificates = true;
    bool follows_redirects = true;
    bool uses_proxy = true;
    bool uses_netrc = true;
    bool uses_gssapi = false;
    bool forces_basic_auth = false;
};

/// Gives the body. Throws unless the last response is a success.
std::string download(Request request);

}  // namespace builtin
