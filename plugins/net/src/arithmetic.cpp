// Filters that count their way from one address or network to another.

#include <algorithm>

#include "filters.hpp"

namespace net {
namespace {

Value nth_subnet(const Network& whole, int prefix, const Offset& index) {
    if (prefix < whole.prefix && index.size != 0) return false;
    const auto place = index.as_index(low_bits(std::max(prefix - whole.prefix, 0)));
    if (!place) return false;
    const Number distance = *place == 0 ? 0 : *place << (whole.address.bits - prefix);
    const Address start = Address::fitting(whole.address.number + distance);
    if (prefix > start.bits) throw Error("the subnet lies in ::/96, which is read as IPv4");
    return spell(Network{start, prefix});
}

Value count_subnets(const Network& whole, int prefix) {
    if (prefix < whole.prefix) {
        throw Error("a /" + std::to_string(prefix) + " is larger than " + spell(whole).to_string());
    }
    return count_through(low_bits(prefix - whole.prefix)).str();
}

/// Of the networks around an address, from a /`widest` down to a pair.
Value nth_supernet(const Address& address, int widest, const Offset& index) {
    // Ansible takes no index above half the bits.
    const int furthest = index.negative ? address.bits - widest : address.bits / 2;
    if (index.size > static_cast<Number>(furthest)) return false;
    const int steps = static_cast<int>(index.size);
    const int prefix = index.negative ? address.bits - steps : widest + steps;
    if (prefix >= address.bits) {
        throw Error("a /" + std::to_string(prefix) + " is no larger than one address");
    }
    return spell(Network{address, prefix}.block());
}

/// Counted from 1, among the subnets of its own size.
Value place_in(const Network& part, const Text& query) {
    const auto outer = parse_subject(query.view());
    if (!outer) throw Error(query.quoted() + " is not a prefix length or a network");
    // Like Ansible, this goes by the numbers alone, even when the families differ.
    const Network whole{part.address.with(outer->address.number), outer->prefix};
    if (!whole.contains(part)) {
        throw Error(spell(part).to_string() + " is not in " + spell(outer->block()).to_string());
    }
    const Number distance = part.address.number & whole.hostmask().number;
    return count_through(distance == 0 ? 0 : distance >> part.host_bits()).str();
}

Value nth_usable(const Text& input, const std::optional<Offset>& offset) {
    const auto start = parse_subject(input.view());
    if (!start) return false;
    if (!offset) throw Error("'offset' must be an integer");
    return usable_neighbour(*start, *offset);
}

}  // namespace

Value ipmath(const Text& input, const Offset& amount) {
    return spell(moved(require_network(input).address, amount));
}

Value ipsubnet(const Text& input, const Text& query, std::optional<Offset> index) {
    const auto subject = parse_subject(input.view());
    if (!subject) return false;
    const Network block = subject->block();
    if (query.view().empty()) return spell(block);
    if (!is_decimal(query.view())) return place_in(block, query);

    const auto length = parse_decimal(query.view());
    if (!length || *length > static_cast<Number>(block.address.bits)) return false;
    const int prefix = static_cast<int>(*length);
    if (block.is_single()) return nth_supernet(block.address, prefix, index.value_or(Offset()));
    return index ? nth_subnet(block, prefix, *index) : count_subnets(block, prefix);
}

Value nthhost(const Text& input, const Text& query) {
    const auto network = parse_subject(input.view());
    const auto index = network ? parse_integer(query.view()) : std::nullopt;
    if (!network || !index) return false;
    if (const auto place = index->as_index(network->hostmask().number)) {
        return spell(network->address.with(network->first().number + *place));
    }
    if (index->negative) throw Error(input.quoted() + " has no host " + query.value().to_string());
    return false;
}

Value next_nth_usable(const Text& input, std::optional<Offset> offset) {
    return nth_usable(input, offset);
}

Value previous_nth_usable(const Text& input, std::optional<Offset> offset) {
    return nth_usable(input, offset ? -*offset : offset);
}

}  // namespace net
