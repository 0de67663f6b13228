#include "plugins/builtin/url/download.hpp"

#include <curl/curl.h>

#include <memory>

#include "plugins/builtin/common/ascii.hpp"
#include "plugins/builtin/common/lookup.hpp"
#include "plugins/builtin/common/posix_path.hpp"

namespace builtin {
namespace {

constexpr int most_redirects = 10;

/// "scheme://authority".
std::string_view origin_of(std::string_view url) {
    const size_t scheme = url.find("://");
    return url.substr(0, url.find_first_of("/?#", scheme == url.npos ? 0 : scheme + 3));
}

/// For messages: without the password and the query, where secrets travel.
std::string public_form(std::string_view url) {
    const size_t at = origin_of(url).rfind('@');
    if (at != url.npos) url.remove_prefix(at + 1);
    return std::string(url.substr(0, url.find('?')));
}

/// The proxy that Python would use, or empty text. libcurl's own choice passes over HTTP_PROXY and
/// falls back on ALL_PROXY.
std::string proxy_for(std::string_view url) {
    std::string name = std::string(url.substr(0, url.find(':'))) + "_proxy";
    std::transform(name.begin(), name.end(), name.begin(), ascii_lower);
    if (const char* proxy = environment_variable(name)) return proxy;
    // Under CGI, HTTP_PROXY is a header that the client chose.
    if (name == "http_proxy" && environment_variable("REQUEST_METHOD")) return "";
    std::transform(name.begin(), name.end(), name.begin(), ascii_upper);
    const char* proxy = environment_variable(name);
    return proxy ? proxy : "";
}

size_t collect(char* data, size_t /*one*/, size_t size, void* destination) noexcept {
    auto& body = *static_cast<std::string*>(destination);
    if (body.size() + size > limits::text_size) return 0;
    body.append(data, size);
    return size;
}

/// One request and its response.
class Transfer {
public:
    Transfer(const Request& request, bool is_redirected) : url_(request.url) {
        static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
        check(started);
        handle_.reset(curl_easy_init());
        set(CURLOPT_ERRORBUFFER, detail_.data());
        set_text(CURLOPT_URL, request.url);
        set(CURLOPT_PROTOCOLS_STR, is_redirected ? "http,https" : "http,https,ftp,file");
        set(CURLOPT_NOSIGNAL, 1L);
        set(CURLOPT_WRITEFUNCTION, collect);
        set(CURLOPT_WRITEDATA, &body);
        set_connection(request);
        set_credentials(request);
        set_headers(request);
        const CURLcode outcome = curl_easy_perform(handle_.get());
        if (outcome == CURLE_WRITE_ERROR) {  // collect() has refused more
            refuse_over("the response is over ", limits::text_size >> 20U, " MiB");
        }
        check(outcome);
    }

    /// 0 for a file.
    long status() const { return info<long>(CURLINFO_RESPONSE_CODE); }
    const char* redirect() const { return info<const char*>(CURLINFO_REDIRECT_URL); }

    [[noreturn]] void fail(const std::string& reason) const {
        throw Error("cannot fetch " + public_form(url_) + ": " + reason);
    }

    std::string body;

private:
    void check(CURLcode code) const {
        if (code != CURLE_OK) fail(detail_[0] ? detail_.data() : curl_easy_strerror(code));
    }

    template <class T>
    void set(CURLoption option, T value) {
        check(curl_easy_setopt(handle_.get(), option, value));
    }

    void set_text(CURLoption option, const std::string& text) {
        if (has_zero_byte(text)) fail("an option holds a zero byte");
        if (!text.empty()) set(option, text.c_str());
    }

    template <class T>
    T info(CURLINFO what) const {
        T value{};
        check(curl_easy_getinfo(handle_.get(), what, &value));
        return value;
    }

    void set_connection(const Request& request) {
        set(CURLOPT_CONNECTTIMEOUT_MS, static_cast<long>(std::ceil(request.timeout * 1000)));
        set(CURLOPT_LOW_SPEED_LIMIT, 1L);
        set(CURLOPT_LOW_SPEED_TIME, static_cast<long>(std::ceil(request.timeout)));
        set(CURLOPT_SSL_VERIFYPEER, request.validates_certificates ? 1L : 0L);
        set(CURLOPT_SSL_VERIFYHOST, request.validates_certificates ? 2L : 0L);
        if (!request.ca_path.empty()) {  // it replaces the system's authorities
            const bool is_folder = path::has_type(path::status(request.ca_path), S_IFDIR);
            set(is_folder ? CURLOPT_CAINFO : CURLOPT_CAPATH, static_cast<const char*>(nullptr));
            set_text(is_folder ? CURLOPT_CAPATH : CURLOPT_CAINFO, request.ca_path);
        }
        set_text(CURLOPT_SSL_CIPHER_LIST, request.ciphers);
        set_text(CURLOPT_UNIX_SOCKET_PATH, request.unix_socket);
        set(CURLOPT_PROXY, request.uses_proxy ? proxy_for(request.url).c_str() : "");
    }

    void set_credentials(const Request& request) {
        set_text(CURLOPT_USERNAME, request.username);
        set_text(CURLOPT_PASSWORD, request.password);
        if (request.uses_gssapi) {
            set(CURLOPT_HTTPAUTH, CURLAUTH_NEGOTIATE);
            if (request.username.empty()) set(CURLOPT_USERPWD, ":");
        } else if (request.username.empty()) {
            if (request.uses_netrc) set(CURLOPT_NETRC, static_cast<long>(CURL_NETRC_OPTIONAL));
            set(CURLOPT_NETRC_FILE, environment_variable("NETRC"));
        } else if (!request.forces_basic_auth) {
            set(CURLOPT_HTTPAUTH, CURLAUTH_BASIC | CURLAUTH_DIGEST);
        }
    }

    void set_headers(const Request& request) {
        set(CURLOPT_ACCEPT_ENCODING, "identity");
        std::vector<Header> all = request.headers;
        const auto names_agent = [](const Header& header) {
            return strcasecmp(header.name.c_str(), "User-Agent") == 0;
        };
        if (std::none_of(all.begin(), all.end(), names_agent)) {
            all.push_back({"User-Agent", request.agent});
        }
        for (const auto& [name, value, follows] : all) {
            std::string line = name + (value.empty() ? ";" : ": ");
            line += value;
            if (has_zero_byte(line) || line.find_first_of("\r\n") != line.npos) {
                fail("a header holds a line break or a zero byte");
            }
            headers_.reset(curl_slist_append(headers_.release(), line.c_str()));
        }
        set(CURLOPT_HTTPHEADER, headers_.get());
    }

    std::string url_;
    std::array<char, CURL_ERROR_SIZE> detail_{};
    std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers_{nullptr, curl_slist_free_all};
    std::unique_ptr<CURL, void (*)(CURL*)> handle_{nullptr, curl_easy_cleanup};
};

/// Credentials never go on to another server.
void redirect_to(std::string_view url, Request& request) {
    const bool leaves = origin_of(url) != origin_of(request.url);
    std::erase_if(request.headers, [leaves](const Header& header) {
        const char* name = header.name.c_str();
        const bool is_credential =
            strcasecmp(name, "Authorization") == 0 || strcasecmp(name, "Cookie") == 0;
        return !header.follows_redirects || (leaves && is_credential);
    });
    if (leaves) {
        request.username.clear();
        request.password.clear();
    }
    request.url = url;
}

}  // namespace

// libcurl can follow redirects itself, but cannot drop chosen headers on the way.
std::string download(Request request) {
    for (int redirects = 0;; ++redirects) {
        Transfer transfer(request, redirects > 0);
        if (transfer.status() < 300) return std::move(transfer.body);
        const char* next = request.follows_redirects ? transfer.redirect() : nullptr;
        if (!next) transfer.fail("the server answered " + std::to_string(transfer.status()));
        if (redirects == most_redirects)
            transfer.fail("there are more than " + std::to_string(most_redirects) + " redirects");
        redirect_to(next, request);
    }
}

}  // namespace builtin
