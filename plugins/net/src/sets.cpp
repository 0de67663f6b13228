// Filters that treat networks as sets of addresses.

#include <algorithm>
#include <tuple>

#include "filters.hpp"

namespace net {
namespace {

constexpr int most_listed_bits = 20;

/// As in Ansible, the family plays no part, and what is no address counts as the number 0.
struct Span {
    static Span of(const Text& text) {
        const auto network = parse_subject(text.view());
        return network ? Span{network->first().number, network->last().number} : Span();
    }
    bool covers(const Span& other) const { return first <= other.first && other.last <= last; }

    Number first = 0;
    Number last = 0;
};

/// By family, then by start, then the wider first.
bool comes_before(const Network& a, const Network& b) {
    return std::tuple(a.address.bits, a.first().number, a.prefix) <
           std::tuple(b.address.bits, b.first().number, b.prefix);
}

/// The fewest blocks that cover exactly `first` to `last`.
void add_blocks(Address first, Number last, std::vector<Value>& blocks) {
    for (;;) {
        Network block = Network::only(first);
        for (Network wider{first, block.prefix - 1};
             wider.prefix >= 0 && wider.is_block() && wider.last().number <= last; --wider.prefix) {
            block = wider;
        }
        blocks.push_back(spell(block));
        if (block.last().number == last) return;
        first.number = block.last().number + 1;
    }
}

Value merge(std::vector<Network> networks) {
    std::sort(networks.begin(), networks.end(), comes_before);
    std::vector<Value> blocks;
    for (auto run = networks.begin(); run != networks.end();) {
        Number last = run->last().number;
        auto next = run + 1;
        for (; next != networks.end() && next->address.bits == run->address.bits; ++next) {
            const Number start = next->first().number;
            if (start > last && start - last > 1) break;
            last = std::max(last, next->last().number);
        }
        if (next == run + 1) {
            blocks.push_back(spell(*run));  // one that touches no other keeps its host bits
        } else {
            add_blocks(run->first(), last, blocks);
        }
        run = next;
    }
    return Value::list(blocks);
}

/// Widens the network that sorts last until it starts no later than the first one.
Value span(const std::vector<Network>& networks) {
    if (networks.empty()) return {};
    if (networks.size() == 1) return spell(networks.front());
    const auto [lowest, highest] =
        std::minmax_element(networks.begin(), networks.end(), comes_before);
    if (lowest->address.bits != highest->address.bits) {
        throw Error("no network spans both IPv4 and IPv6 addresses");
    }
    Network around{highest->last(), highest->prefix};
    while (around.prefix > 0 && around.address.number > lowest->first().number) {
        around = Network{around.address, around.prefix - 1}.block();
    }
    return spell(around);
}

}  // namespace

bool network_in_network(const Text& input, const Text& test) {
    return Span::of(input).covers(Span::of(test));
}

bool network_in_usable(const Text& input, const Text& test) {
    const auto network = parse_subject(input.view());
    const Span usable = network ? Span{network->first_usable(), network->last_usable()} : Span();
    return usable.covers(Span::of(test));
}

Value reduce_on_network(const Texts& input, const Text& network) {
    const Span whole = Span::of(network);
    std::vector<Value> kept;
    for (const Text& item : input) {
        if (whole.covers(Span::of(item))) kept.push_back(item.value());
    }
    return Value::list(kept);
}

Value cidr_merge(const Texts& input, const Text& action) {
    std::vector<Network> networks;
    networks.reserve(input.size());
    for (const Text& item : input) networks.push_back(require_network(item));
    if (action.view() == "merge") return merge(std::move(networks));
    if (action.view() == "span") return span(networks);
    throw Error("'action' must be 'merge' or 'span', not " + action.quoted());
}

Value usable_range(const Text& input) {
    const auto block = parse_block(input.view());
    if (!block) throw Error(input.quoted() + " is not an address, or a network with no host bits");
    if (block->host_bits() > most_listed_bits) {
        throw Error(input.quoted() + " has more than " + std::to_string(1U << most_listed_bits) +
                    " addresses, which is too many to list");
    }
    std::vector<Value> addresses(size_t{1} << block->host_bits());
    Address next = block->address;
    for (Value& address : addresses) {
        address = Spelling().canonical(next);
        ++next.number;
    }
    return plugin_host::DictBuilder{{"usable_ips", Value::list(addresses)},
                                    {"number_of_ips", addresses.size()}};
}

}  // namespace net
