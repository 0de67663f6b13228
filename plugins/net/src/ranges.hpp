// The blocks that IANA has set aside.
#pragma once

#include "address.hpp"

namespace net {

bool is_loopback(const Address& address);
bool is_link_local(const Address& address);
bool is_multicast(const Address& address);
bool is_reserved(const Address& address);
bool is_six_to_four(const Address& address);
bool is_teredo(const Address& address);
/// For carrier-grade NAT.
bool is_shared(const Address& address);
/// 3fff::/20, which Ansible's tests know and its filters do not.
bool is_wide_documentation(const Address& address);
/// Whether the special-purpose registries let it be routed between networks.
bool is_global(const Address& address);

}  // namespace net
