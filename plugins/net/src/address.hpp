// IPv4 and IPv6 addresses and networks, as 128-bit numbers.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace net {

using Number = unsigned __int128;

inline constexpr int ipv4_bits = 32;
inline constexpr int ipv6_bits = 128;

/// The number whose lowest `count` bits are set, for a count from 0 to 128.
constexpr Number low_bits(int count) {
    return count == ipv6_bits ? ~Number{0} : (Number{1} << count) - 1;
}

/// A distance of either sign, which may be greater than any address.
struct Offset {
    Number size = 0;
    bool negative = false;
    bool huge = false;  ///< `size` would need more than 128 bits

    constexpr Offset operator-() const { return {size, !negative && size != 0, huge}; }

    /// `start` moved by this much, if that stays between 0 and `limit`.
    constexpr std::optional<Number> applied_to(Number start, Number limit) const {
        if (huge || size > (negative ? start : limit - start)) return std::nullopt;
        return negative ? start - size : start + size;
    }
    /// As an index of the items 0 to `last`, where -1 is the last.
    constexpr std::optional<Number> as_index(Number last) const {
        if (huge || (negative ? size - 1 : size) > last) return std::nullopt;
        return negative ? last - (size - 1) : size;
    }
};

struct Address {
    Number number = 0;
    int bits = ipv4_bits;

    /// An address of the smallest family that holds the number.
    static constexpr Address fitting(Number number) {
        return {number, number <= low_bits(ipv4_bits) ? ipv4_bits : ipv6_bits};
    }

    constexpr bool is_ipv4() const { return bits == ipv4_bits; }
    constexpr int version() const { return is_ipv4() ? 4 : 6; }
    constexpr Number highest() const { return low_bits(bits); }
    constexpr Address with(Number other) const { return {other, bits}; }

    /// ::ffff:a.b.c.d
    constexpr bool is_mapped() const { return number >> ipv4_bits == 0xffff; }
    constexpr Address low_ipv4() const { return {number & low_bits(ipv4_bits), ipv4_bits}; }
    constexpr bool is_hostmask() const { return (number & (number + 1)) == 0; }
    constexpr bool is_netmask() const { return with(number ^ highest()).is_hostmask(); }
};

/// An address with a prefix length. The address may have host bits.
struct Network {
    Address address;
    int prefix = ipv4_bits;

    static constexpr Network only(const Address& address) { return {address, address.bits}; }

    constexpr int host_bits() const { return address.bits - prefix; }
    constexpr Address hostmask() const { return address.with(low_bits(host_bits())); }
    constexpr Address netmask() const {
        return address.with(address.highest() ^ hostmask().number);
    }
    constexpr Address first() const { return address.with(address.number & ~hostmask().number); }
    constexpr Address last() const { return address.with(address.number | hostmask().number); }
    /// Without the host bits.
    constexpr Network block() const { return {first(), prefix}; }

    constexpr bool is_single() const { return host_bits() == 0; }
    constexpr bool is_block() const { return address.number == first().number; }
    /// A point-to-point link and a single address reserve nothing.
    constexpr bool has_broadcast() const { return host_bits() > 1; }
    constexpr Number first_usable() const { return first().number + (has_broadcast() ? 1 : 0); }
    constexpr Number last_usable() const { return last().number - (has_broadcast() ? 1 : 0); }
    constexpr bool is_usable(Number number) const {
        return first_usable() <= number && number <= last_usable();
    }

    constexpr bool contains(const Address& other) const {
        return other.bits == address.bits && (other.number | hostmask().number) == last().number;
    }
    constexpr bool contains(const Network& other) const {
        return other.prefix >= prefix && contains(other.address);
    }
};

/// Only ASCII digits, of a number that fits.
std::optional<Number> parse_decimal(std::string_view text);
bool is_decimal(std::string_view text);

std::optional<Address> parse_address(std::string_view text);
/// The prefix length that a netmask or a hostmask of the family with these bits stands for.
std::optional<int> parse_mask(std::string_view text, int bits);

/// As the tests read addresses: an IPv6 address may end in a %zone.
std::optional<Address> parse_zoned_address(std::string_view text);
/// As the tests read networks: a zone is allowed, host bits and IPv6 masks are not.
std::optional<Network> parse_block(std::string_view text);

}  // namespace net
