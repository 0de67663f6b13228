#include "filters.hpp"

#include <plugin_host/pack.hpp>

// clang-format off
PLUGIN_HOST_FILTERS(
    filter<net::cidr_merge>("cidr_merge", arg("action") = "merge"),
    filter<net::hwaddr>("hwaddr", arg("query") = "", arg("alias") = none),
    filter<net::ip4_hex>("ip4_hex", arg("delimiter") = ""),
    filter<net::ipaddr>("ipaddr", arg("query") = "", arg("version") = none, arg("alias") = none),
    filter<net::ipcut>("ipcut", arg("amount")),
    filter<net::ipmath>("ipmath", arg("amount")),
    filter<net::ipsubnet>("ipsubnet", arg("query") = "", arg("index") = none),
    filter<net::ipv4>("ipv4", arg("query") = ""),
    filter<net::ipv6>("ipv6", arg("query") = ""),
    filter<net::ipv6form>("ipv6form", arg("format")),
    filter<net::ipwrap>("ipwrap", arg("query") = ""),
    filter<net::macaddr>("macaddr", arg("query") = ""),
    filter<net::network_in_network>("network_in_network", arg("test") = none),
    filter<net::network_in_usable>("network_in_usable", arg("test") = none),
    filter<net::next_nth_usable>("next_nth_usable", arg("offset") = none),
    filter<net::nthhost>("nthhost", arg("query") = none),
    filter<net::previous_nth_usable>("previous_nth_usable", arg("offset") = none),
    filter<net::reduce_on_network>("reduce_on_network", arg("network") = none),
    filter<net::slaac>("slaac", arg("query") = none),
    filter<net::usable_range>("usable_range"));
// clang-format on
