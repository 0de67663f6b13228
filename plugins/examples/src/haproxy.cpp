#include <algorithm>
#include <plugin_host/pack.hpp>

namespace {

using plugin_host::Dict;
using plugin_host::Error;

bool is_blank(unsigned char byte) { return byte <= ' '; }

/// White space in a field would add words, or whole lines, to HAProxy's configuration.
std::string word_of(const Dict& host, const std::string& key) {
    auto word = plugin_host::as<std::string>(host.at(key), "a host's " + key);
    if (word.empty() || std::any_of(word.begin(), word.end(), is_blank)) {
        throw Error("a host's " + key + " must be one word, not " + host.at(key).repr());
    }
    return word;
}

std::vector<std::string> to_haproxy_backend(const std::vector<Dict>& hosts, int port) {
    if (port < 1 || port > UINT16_MAX) throw Error("the port must be from 1 to 65535");
    std::vector<std::string> lines;
    lines.reserve(hosts.size());
    for (const Dict& host : hosts) {
        lines.push_back("server " + word_of(host, "name") + " " + word_of(host, "ip") + ":" +
                        std::to_string(port) + " check");
    }
    return lines;
}

/// The playbook has a `slug` too, which shadows this one.
std::string slug(std::string name) {
    std::replace_if(name.begin(), name.end(), is_blank, '_');
    return name;
}

}  // namespace

PLUGIN_HOST_FILTERS(filter<to_haproxy_backend>("to_haproxy_backend", arg("port") = 8080),
                    filter<slug>("slug"));
