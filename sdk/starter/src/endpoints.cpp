#include <plugin_host/pack.hpp>

namespace {

bool is_port(const plugin_host::Value& number) {
    return number.is_integer() && number.integer() >= 1 && number.integer() <= 65535;
}

std::string with_port(const std::string& host, int port) {
    if (!is_port(port)) throw plugin_host::Error(std::to_string(port) + " is not a port");
    const bool is_ipv6 = host.find(':') != std::string::npos;
    return (is_ipv6 ? "[" + host + "]" : host) + ":" + std::to_string(port);
}

}  // namespace

// Each name needs a page: plugins/filter/<name>.yml or plugins/test/<name>.yml.
PLUGIN_HOST_FILTERS(filter<with_port>("with_port", arg("port") = 443));
PLUGIN_HOST_TESTS(test<is_port>("port"));
