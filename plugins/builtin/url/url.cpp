// The url lookup: from its options to a request.
#include "plugins/builtin/common/lookup.hpp"
#include "plugins/builtin/common/posix_path.hpp"
#include "plugins/builtin/url/download.hpp"

namespace builtin {
namespace {

constexpr double default_timeout = 10;
constexpr double longest_timeout = 1e6;

/// The keyword, or else the variable ansible_lookup_url_NAME, or else that name in the environment,
/// or else [url_lookup] in ansible.cfg, where the key is NAME unless one is given.
Value configured(const Value& keyword, std::string_view name, std::string_view key = {}) {
    if (is_given(keyword)) return keyword;
    const std::string full_name = "ansible_lookup_url_" + std::string(name);
    if (const Value variable = plugin_host::variable(full_name); is_given(variable))
        return variable;
    const char* text =
        environment_variable(plugin_host::call_method(full_name, "upper").to_string());
    if (text) return text;
    const Value found = plugin_host::setting("url_lookup." + std::string(key.empty() ? name : key));
    return found.is_absent() ? Value() : found.find("value");
}

std::string text_or(const Value& option, const char* fallback = "") {
    return or_default(option, fallback).to_string();
}

double seconds_in(const Value& option) {
    if (!is_given(option)) return default_timeout;
    const std::optional<double> seconds = parse_number<double>(option.to_string());
    if (seconds && *seconds > 0) return std::min(*seconds, longest_timeout);
    throw Error("'timeout' must be a number above 0, not " + option.repr());
}

/// Every request is a GET, so the policies that follow any redirect follow them all.
bool follows(const Value& policy) {
    const std::string word = text_or(policy, "urllib2");
    if (word == "all" || word == "safe" || word == "urllib2" || word == "yes") return true;
    if (word == "none" || word == "no") return false;
    throw Error("'follow_redirects' must be all, safe, urllib2 or none, not " + policy.repr());
}

/// A misspelt "true" must not turn the check off.
bool validates(const Value& option) {
    if (flag_option(option, true)) return true;
    const std::string word = plugin_host::call_method(option.str(), "lower").to_string();
    for (const std::string_view no : {"false", "no", "off", "0", "0.0", "n", "f"}) {
        if (trimmed(word) == no) return false;
    }
    throw Error("'validate_certs' must be a boolean, not " + option.repr());
}

std::vector<Header> headers_in(const std::optional<Dict>& headers, const Value& unredirected) {
    std::vector<Header> all;
    if (!headers) return all;
    const std::vector<std::string> dropped = list_option(unredirected, "unredirected_headers");
    for (const auto& [name, value] : headers->pairs()) {
        Header& header = all.emplace_back(Header{name.to_string(), value.to_string()});
        for (const std::string& other : dropped) {
            if (strcasecmp(other.c_str(), header.name.c_str()) == 0)
                header.follows_redirects = false;
        }
    }
    return all;
}

std::string cipher_list(const Value& ciphers) {
    std::string joined;
    for (const std::string& cipher : list_option(ciphers, "ciphers")) {
        joined += (joined.empty() ? "" : ":") + cipher;
    }
    return joined;
}

Values url(Rest terms, const Value& split_lines, const Value& validate_certs,
           const Value& use_proxy, std::optional<Dict> headers, const Value& username,
           const Value& password, const Value& force, const Value& timeout, const Value& http_agent,
           const Value& force_basic_auth, const Value& follow_redirects, const Value& use_gssapi,
           const Value& use_netrc, const Value& unix_socket, const Value& ca_path,
           const Value& unredirected_headers, const Value& ciphers) {
    Request request{
        .headers = headers_in(
            headers, configured(unredirected_headers, "unredir_headers", "unredirected_headers")),
        .agent = text_or(configured(http_agent, "agent"), "ansible-httpget"),
        .username = text_or(username),
        .password = text_or(password),
        .ca_path = text_or(configured(ca_path, "ca_path")),
        .ciphers = cipher_list(configured(ciphers, "ciphers")),
        .unix_socket = text_or(configured(unix_socket, "unix_socket")),
        .timeout = seconds_in(configured(timeout, "timeout")),
        .validates_certificates = validates(validate_certs),
        .follows_redirects = follows(configured(follow_redirects, "follow_redirects")),
        .uses_proxy = flag_option(use_proxy, true),
        .uses_netrc = flag_option(configured(use_netrc, "use_netrc"), true),
        .uses_gssapi = flag_option(configured(use_gssapi, "use_gssapi")),
        .forces_basic_auth = flag_option(configured(force_basic_auth, "force_basic_auth"))};
    if (flag_option(configured(force, "force"))) {
        request.headers.push_back({"Cache-Control", "no-cache"});
    }
    Values results;
    for (const Value& term : terms) {
        request.url = term_text(term);
        if (request.url.find("://") == request.url.npos) {
            throw Error("each term must begin with a scheme, such as https://");
        }
        const std::string body = download(request);
        if (flag_option(split_lines, true)) {
            for (const std::string_view line : lines_of(body)) results.emplace_back(line);
        } else {
            results.emplace_back(body);
        }
    }
    return results;
}

}  // namespace

PLUGIN_HOST_LOOKUPS(lenient_lookup<url>(
    "url", arg("split_lines") = true, arg("validate_certs") = true, arg("use_proxy") = true,
    arg("headers") = json("{}"), arg("username") = none, arg("password") = none,
    arg("force") = absent, arg("timeout") = absent, arg("http_agent") = absent,
    arg("force_basic_auth") = absent, arg("follow_redirects") = absent, arg("use_gssapi") = absent,
    arg("use_netrc") = absent, arg("unix_socket") = absent, arg("ca_path") = absent,
    arg("unredirected_headers") = absent, arg("ciphers") = absent));

}  // namespace builtin
