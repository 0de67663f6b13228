#include "queries.hpp"

#include <array>

#include "ranges.hpp"

namespace net {
namespace {

constexpr int mapped_prefix = ipv6_bits - ipv4_bits;

/// Whether it names a host, and not a network that reserves its first address.
bool is_host(const Asked& asked) { return !asked.has_broadcast() || !asked.is_block(); }

Value address(const Asked& asked) {
    return is_host(asked) || !asked.address.is_ipv4() ? spell(asked.address) : Value();
}

Value address_and_prefix(const Asked& asked) {
    return asked.is_usable(asked.address.number) ? spell(asked) : Value(false);
}

Value host(const Asked& asked) { return is_host(asked) ? spell(asked) : Value(); }

Value ip_and_prefix(const Asked& asked) { return asked.is_single() ? Value() : host(asked); }

Value ip_and_netmask(const Asked& asked) {
    if (asked.is_single() || !is_host(asked)) return {};
    return spell(asked.address, ' ', asked.netmask());
}

Value network(const Asked& asked) { return spell(asked.first()); }
Value subnet(const Asked& asked) { return spell(asked.block()); }
Value hostmask(const Asked& asked) { return spell(asked.hostmask()); }

bool is_network(const Asked& asked) { return !asked.is_single() && asked.is_block(); }

Value broadcast(const Asked& asked) {
    return asked.has_broadcast() ? spell(asked.last()) : Value();
}

Value integer(const Asked& asked) {
    if (!asked.has_prefix) return integer_value(asked.address.number);
    return spell(asked.address.number, '/', static_cast<Number>(asked.prefix));
}

Value size_usable(const Asked& asked) {
    return asked.is_single() ? 0 : count_through(asked.last_usable() - asked.first_usable());
}

Value reverse_name(const Asked& asked) {
    const Address& address = asked.address;
    Spelling name;
    if (address.is_ipv4()) {
        for (int shift = 0; shift < ipv4_bits; shift += 8) {
            name << (address.number >> shift & 0xffU) << '.';
        }
        return name << "in-addr.arpa.";
    }
    for (int shift = 0; shift < ipv6_bits; shift += 4) {
        name.hex(static_cast<uint32_t>(address.number >> shift) & 0xfU) << '.';
    }
    return name << "ip6.arpa.";
}

// ---- Queries that need a prefix length ----------------------------------------------------------

/// Gives none for a network of one address.
template <Answer answer>
Value of_network(const Asked& asked) {
    if (!asked.has_prefix) throw Error(asked.text.repr() + " has no prefix length");
    return asked.is_single() ? Value() : answer(asked);
}

Value first_usable(const Asked& asked) { return spell(Address::fitting(asked.first_usable())); }
Value last_usable(const Asked& asked) { return spell(Address::fitting(asked.last_usable())); }
Value next_usable(const Asked& asked) { return usable_neighbour(asked, Offset{1}); }
Value previous_usable(const Asked& asked) { return usable_neighbour(asked, -Offset{1}); }

Value range_usable(const Asked& asked) {
    return spell(Address::fitting(asked.first_usable()), '-',
                 Address::fitting(asked.last_usable()));
}

Value peer(const Asked& asked) {
    const Number number = asked.address.number;
    if (asked.is_single() || asked.host_bits() > 2) {
        throw Error(asked.text.repr() + " is not on a point-to-point network");
    }
    if (!asked.is_usable(number)) {
        throw Error(asked.text.repr() + " is a network or broadcast address, which has no peer");
    }
    return spell(Address::fitting(number ^ asked.hostmask().number));
}

// ---- Queries that filter ------------------------------------------------------------------------

Value kept_if(bool wanted, const Asked& asked) { return wanted ? asked.as_given() : Value(); }

template <bool (*holds)(const Address&)>
Value filter_by(const Asked& asked) {
    return kept_if(holds(asked.address), asked);
}

bool is_private(const Address& address) { return !is_global(address); }

bool is_public(const Address& address) {
    return is_global(address) && !is_multicast(address) && !address.is_netmask() &&
           !address.is_hostmask();
}

bool is_all_multicast(const Asked& asked) {
    return is_multicast(asked.first()) && is_multicast(asked.last());
}

// ---- Queries that convert -----------------------------------------------------------------------

Value to_ipv4(const Asked& asked) {
    const Address& address = asked.address;
    if (address.is_ipv4()) return asked.as_given();
    const bool embeds_ipv4 = address.is_mapped() || Address::fitting(address.number).is_ipv4();
    if (!embeds_ipv4 || asked.prefix < mapped_prefix) return false;
    return spell(Network{address.low_ipv4(), asked.prefix - mapped_prefix});
}

Value to_ipv6(const Asked& asked) {
    if (!asked.address.is_ipv4()) return asked.as_given();
    const Address mapped{Number{0xffff} << ipv4_bits | asked.address.number, ipv6_bits};
    return spell(Network{mapped, asked.prefix + mapped_prefix});
}

Value six_to_four(const Asked& asked) {
    const Address& address = asked.address;
    if (!address.is_ipv4()) {
        const bool wanted = is_six_to_four(address) && !(asked.has_prefix && asked.is_block());
        return wanted ? asked.as_given() : Value(false);
    }
    if (is_network(asked) || !(is_public(address) || is_private(address))) return false;
    Spelling text;
    return (text << "2002:").groups(address, 6, 8, 4) << "::1/48";
}

// ---- The table ----------------------------------------------------------------------------------

struct Query {
    std::string_view name;
    Answer answer = nullptr;
};

constexpr Query queries[] = {
    {"", normalised},
    {"6to4", six_to_four},
    {"address", address},
    {"address/prefix", address_and_prefix},
    {"bool", [](const Asked&) { return Value(true); }},
    {"broadcast", broadcast},
    {"cidr", [](const Asked& asked) { return spell(asked); }},
    {"first_usable", of_network<first_usable>},
    {"gateway", address_and_prefix},
    {"gw", address_and_prefix},
    {"host", host},
    {"host/prefix", address_and_prefix},
    {"hostmask", hostmask},
    {"hostnet", address_and_prefix},
    {"int", integer},
    {"ip", address},
    {"ip/prefix", ip_and_prefix},
    {"ip_netmask", ip_and_netmask},
    {"ipv4", to_ipv4},
    {"ipv6", to_ipv6},
    {"last_usable", of_network<last_usable>},
    {"link-local", filter_by<is_link_local>},
    {"lo", filter_by<is_loopback>},
    {"loopback", filter_by<is_loopback>},
    {"multicast", [](const Asked& asked) { return kept_if(is_all_multicast(asked), asked); }},
    {"net", [](const Asked& asked) { return is_network(asked) ? spell(asked) : Value(); }},
    {"netmask", [](const Asked& asked) { return spell(asked.netmask()); }},
    {"network", network},
    {"network/prefix", subnet},
    {"network_id", network},
    {"network_netmask", [](const Asked& on) { return spell(on.first(), ' ', on.netmask()); }},
    {"network_wildcard", [](const Asked& on) { return spell(on.first(), ' ', on.hostmask()); }},
    {"next_usable", of_network<next_usable>},
    {"peer", peer},
    {"prefix", [](const Asked& asked) { return Value(asked.prefix); }},
    {"previous_usable", of_network<previous_usable>},
    {"private", filter_by<is_private>},
    {"public", filter_by<is_public>},
    {"range_usable", of_network<range_usable>},
    {"revdns", reverse_name},
    {"router", address_and_prefix},
    {"size", [](const Asked& asked) { return count_through(asked.hostmask().number); }},
    {"size_usable", size_usable},
    {"subnet", subnet},
    {"type", [](const Asked& asked) { return Value(is_network(asked) ? "network" : "address"); }},
    {"unicast", [](const Asked& asked) { return kept_if(!is_all_multicast(asked), asked); }},
    {"v4", to_ipv4},
    {"v6", to_ipv6},
    {"version", [](const Asked& asked) { return Value(asked.address.version()); }},
    {"wildcard", hostmask},
    {"wrap", wrapped},
};

/// Open addressing, from a hash that needs no loop. Each slot has a place in `queries`, plus one.
constexpr uint8_t first_slot(std::string_view name) {
    return name.empty() ? 0
                        : static_cast<uint8_t>(name.size() * 37 + name.front() * 7 + name.back());
}

constexpr auto slots = [] {
    std::array<uint8_t, 256> table{};
    uint8_t place = 0;
    for (const Query& query : queries) {
        uint8_t slot = first_slot(query.name);
        while (table[slot] != 0) ++slot;
        table[slot] = ++place;
    }
    return table;
}();

}  // namespace

Answer find_query(std::string_view name) {
    for (uint8_t slot = first_slot(name); slots[slot] != 0; ++slot) {
        const Query& query = queries[slots[slot] - 1];
        if (query.name == name) return query.answer;
    }
    return nullptr;
}

Value normalised(const Asked& asked) {
    return asked.has_prefix ? spell(asked) : spell(asked.address);
}

Value wrapped(const Asked& asked) {
    if (asked.address.is_ipv4()) return asked.as_given();
    if (!asked.has_prefix) return spell('[', asked.address, ']');
    return spell('[', asked.address, "]/", static_cast<Number>(asked.prefix));
}

}  // namespace net
