// The tests. They are stricter than the filters: no numbers, and no network with host bits.

#include <netdb.h>

#include <algorithm>
#include <cctype>
#include <plugin_host/pack.hpp>

#include "arguments.hpp"
#include "ranges.hpp"

namespace net {
namespace {

constexpr int either_family = 0;

template <int bits>
bool is_block(const Text& input) {
    const auto block = parse_block(input.view());
    return block && (bits == either_family || block->address.bits == bits);
}

template <bool (*holds)(const Address&)>
bool address_is(const Text& input) {
    const auto address = parse_zoned_address(input.view());
    return address && holds(*address);
}

bool is_any(const Address& /*address*/) { return true; }
bool is_ipv4(const Address& address) { return address.is_ipv4(); }
bool is_ipv6(const Address& address) { return !address.is_ipv4(); }
bool is_mapped(const Address& address) { return address.is_mapped(); }
bool is_unspecified(const Address& address) { return address.number == 0; }
bool is_public(const Address& address) {
    return is_global(address) && !is_wide_documentation(address);
}
bool is_private(const Address& address) { return !is_public(address) && !is_shared(address); }

/// Judges ::ffff:a.b.c.d as a.b.c.d.
template <bool (*holds)(const Address&)>
bool unmapped(const Address& address) {
    return holds(address.is_mapped() ? address.low_ipv4() : address);
}

/// Ansible takes no mask that is wider than this.
constexpr Network widest_masked{{}, 7};

bool is_netmask(const Address& mask) {
    return mask.is_ipv4() && mask.is_netmask() && mask.number >= widest_masked.netmask().number;
}

bool is_hostmask(const Address& mask) {
    return mask.is_ipv4() && mask.is_hostmask() && mask.number != 0 &&
           mask.number <= widest_masked.hostmask().number;
}

bool holds_block(const Text& outer, const std::optional<Network>& inner) {
    const auto block = parse_block(outer.view());
    return block && inner && block->contains(*inner);
}

bool subnet_of(const Text& input, const Text& network) {
    return holds_block(network, parse_block(input.view()));
}

bool supernet_of(const Text& input, const Text& network) { return subnet_of(network, input); }

ptrdiff_t count_holding(const Text& input, const Value& networks) {
    if (!networks.is_list() && !networks.is_text()) {
        throw Error("'networks' must be a list, not " + networks.type_name());
    }
    const auto inner = parse_block(input.view());
    const auto items = networks.items();
    return std::count_if(items.begin(), items.end(),
                         [&](const Value& item) { return holds_block(Text(item), inner); });
}

bool in_any_network(const Text& input, const Value& networks) {
    return count_holding(input, networks) > 0;
}

bool in_one_network(const Text& input, const Value& networks) {
    return count_holding(input, networks) == 1;
}

/// In a shape, x is a hexadecimal digit, and a colon may also be a dash.
bool has_shape(std::string_view text, std::string_view shape) {
    return std::equal(text.begin(), text.end(), shape.begin(), shape.end(),
                      [](char c, char wanted) {
                          if (wanted == 'x')
                              return std::isxdigit(static_cast<unsigned char>(c)) != 0;
                          return c == wanted || (wanted == ':' && c == '-');
                      });
}

bool is_mac(std::string_view text) {
    if (text.ends_with('\n')) text.remove_suffix(1);
    return has_shape(text, "xx:xx:xx:xx:xx:xx") || has_shape(text, "xxxx.xxxx.xxxx") ||
           has_shape(text, "xxxxxxxxxxxx");
}

/// A name must have an address, and an address a name.
bool is_resolvable(const Value& host) {
    if (!host.is_text() || host.text().find('\0') != std::string_view::npos) return false;
    addrinfo* found = nullptr;
    if (getaddrinfo(host.to_string().c_str(), nullptr, nullptr, &found) != 0) return false;
    char name[NI_MAXHOST];
    const bool resolves =
        !parse_zoned_address(host.text()) || getnameinfo(found->ai_addr, found->ai_addrlen, name,
                                                         sizeof name, nullptr, 0, NI_NAMEREQD) == 0;
    freeaddrinfo(found);
    return resolves;
}

}  // namespace

// clang-format off
PLUGIN_HOST_TESTS(
    test<in_any_network>("in_any_network", arg("networks")),
    test<subnet_of>("in_network", arg("network")),
    test<in_one_network>("in_one_network", arg("networks")),
    test<is_block<either_family>>("ip"),
    test<address_is<is_any>>("ip_address"),
    test<is_block<ipv4_bits>>("ipv4"),
    test<address_is<is_ipv4>>("ipv4_address"),
    test<address_is<is_hostmask>>("ipv4_hostmask"),
    test<address_is<is_netmask>>("ipv4_netmask"),
    test<is_block<ipv6_bits>>("ipv6"),
    test<address_is<is_ipv6>>("ipv6_address"),
    test<address_is<is_mapped>>("ipv6_ipv4_mapped"),
    test<address_is<is_six_to_four>>("ipv6_sixtofour"),
    test<address_is<is_teredo>>("ipv6_teredo"),
    test<address_is<unmapped<is_loopback>>>("loopback"),
    test<is_mac>("mac"),
    test<address_is<unmapped<is_multicast>>>("multicast"),
    test<address_is<unmapped<is_private>>>("private"),
    test<address_is<unmapped<is_public>>>("public"),
    test<address_is<unmapped<is_reserved>>>("reserved"),
    test<is_resolvable>("resolvable").impure(),
    test<subnet_of>("subnet_of", arg("network_b")),
    test<supernet_of>("supernet_of", arg("network_b")),
    test<address_is<unmapped<is_unspecified>>>("unspecified"));
// clang-format on

}  // namespace net
