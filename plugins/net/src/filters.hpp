// The filters. Each has a sidecar that says what it does.
#pragma once

#include "arguments.hpp"

namespace net {

// ipaddr.cpp
Value ipaddr(const Value& input, const Text& query, std::optional<Offset> version,
             const Value& alias);
Value ipv4(const Value& input, const Text& query);
Value ipv6(const Value& input, const Text& query);
Value ipwrap(const Value& input, const Value& query);

// arithmetic.cpp
Value ipmath(const Text& input, const Offset& amount);
Value ipsubnet(const Text& input, const Text& query, std::optional<Offset> index);
Value nthhost(const Text& input, const Text& query);
Value next_nth_usable(const Text& input, std::optional<Offset> offset);
Value previous_nth_usable(const Text& input, std::optional<Offset> offset);

// sets.cpp
bool network_in_network(const Text& input, const Text& test);
bool network_in_usable(const Text& input, const Text& test);
Value reduce_on_network(const Texts& input, const Text& network);
Value cidr_merge(const Texts& input, const Text& action);
Value usable_range(const Text& input);

// forms.cpp
std::string ip4_hex(const Text& input, const Text& delimiter);
Value ipcut(const Text& input, const Offset& amount);
Value ipv6form(const Text& input, const Text& format);

// hardware.cpp
Value macaddr(const Text& input, const Text& query);
Value hwaddr(const Text& input, const Text& query, const Value& alias);
Value slaac(const Text& input, const Text& query);

}  // namespace net
