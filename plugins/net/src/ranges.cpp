#include "ranges.hpp"

#include <algorithm>
#include <initializer_list>
#include <span>

namespace net {
namespace {

/// The parts that are left out at the end are zero.
consteval Network block_of(int bits, int part_bits, std::initializer_list<Number> parts,
                           int prefix) {
    Number number = 0;
    int shift = bits;
    for (const Number part : parts) number |= part << (shift -= part_bits);
    return {{number, bits}, prefix};
}
consteval Network v4(std::initializer_list<Number> octets, int prefix) {
    return block_of(ipv4_bits, 8, octets, prefix);
}
consteval Network v6(std::initializer_list<Number> groups, int prefix) {
    return block_of(ipv6_bits, 16, groups, prefix);
}

constexpr Network loopback[] = {v4({127}, 8), v6({0, 0, 0, 0, 0, 0, 0, 1}, 128)};
constexpr Network link_local[] = {v4({169, 254}, 16), v6({0xfe80}, 10)};
constexpr Network multicast[] = {v4({224}, 4), v6({0xff00}, 8)};
constexpr Network future_ipv4 = v4({240}, 4);
constexpr Network shared = v4({100, 64}, 10);
constexpr Network six_to_four = v6({0x2002}, 16);
constexpr Network teredo = v6({0x2001}, 32);
constexpr Network wide_documentation = v6({0x3fff}, 20);
constexpr Network unique_local = v6({0xfc00}, 7);

constexpr Network assigned_ipv6[] = {v6({0x2000}, 3), unique_local, v6({0xfe80}, 9),
                                     v6({0xff00}, 8)};

constexpr Network not_global[] = {
    v4({0}, 8),
    v4({10}, 8),
    shared,
    v4({172, 16}, 12),
    v4({192, 0, 0}, 24),
    v4({192, 0, 2}, 24),
    v4({192, 168}, 16),
    v4({198, 18}, 15),
    v4({198, 51, 100}, 24),
    v4({203, 0, 113}, 24),
    future_ipv4,
    v6({}, 128),
    v6({0, 0, 0, 0, 0, 0xffff}, 96),
    v6({0x64, 0xff9b, 1}, 48),
    v6({0x100}, 64),
    v6({0x2001}, 23),
    v6({0x2001, 0xdb8}, 32),
    six_to_four,
    unique_local,
};

constexpr Network global_exceptions[] = {
    v4({192, 0, 0, 9}, 32),
    v4({192, 0, 0, 10}, 32),
    v6({0x2001, 1, 0, 0, 0, 0, 0, 1}, 128),
    v6({0x2001, 1, 0, 0, 0, 0, 0, 2}, 128),
    v6({0x2001, 3}, 32),
    v6({0x2001, 4, 0x112}, 48),
    v6({0x2001, 0x20}, 27),
};

bool within(std::span<const Network> blocks, const Address& address) {
    return std::any_of(blocks.begin(), blocks.end(),
                       [&](const Network& block) { return block.contains(address); });
}

}  // namespace

bool is_loopback(const Address& address) { return within(loopback, address); }
bool is_link_local(const Address& address) { return within(link_local, address); }
bool is_multicast(const Address& address) { return within(multicast, address); }
bool is_six_to_four(const Address& address) { return six_to_four.contains(address); }
bool is_teredo(const Address& address) { return teredo.contains(address); }
bool is_shared(const Address& address) { return shared.contains(address); }
bool is_wide_documentation(const Address& address) { return wide_documentation.contains(address); }

bool is_reserved(const Address& address) {
    return address.is_ipv4() ? future_ipv4.contains(address) : !within(assigned_ipv6, address);
}

bool is_global(const Address& address) {
    if (is_loopback(address) || is_link_local(address)) return false;
    return !within(not_global, address) || within(global_exceptions, address);
}

}  // namespace net
