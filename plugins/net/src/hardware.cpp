// Hardware addresses: EUI-48 and EUI-64.

#include <charconv>

#include "filters.hpp"

namespace net {
namespace {

constexpr int mac_bits = 48;

struct Hardware {
    uint64_t number = 0;
    int bits = mac_bits;
};

/// Groups of hexadecimal digits, with one kind of separator throughout.
struct Layout {
    int bits;
    int groups;
    size_t least_digits;
    std::string_view separators;

    int group_bits() const { return bits / groups; }
};

constexpr Layout layouts[] = {
    {48, 6, 1, ":-"}, {48, 3, 1, ":-."}, {48, 2, 5, ":-"}, {48, 1, 11, ""},
    {64, 8, 1, ":-"}, {64, 4, 1, ":-."}, {64, 1, 16, ""},
};

std::optional<Hardware> parse_as(const Layout& layout, std::string_view text) {
    const char* at = text.begin();
    char separator = 0;
    Number number = 0;
    for (int group = 0; group < layout.groups; ++group) {
        if (group > 0) {
            if (at == text.end() || layout.separators.find(*at) == text.npos) return std::nullopt;
            if (group > 1 && *at != separator) return std::nullopt;
            separator = *at++;
        }
        uint64_t part = 0;
        const char* const end = std::from_chars(at, text.end(), part, 16).ptr;
        const auto digits = static_cast<size_t>(end - at);
        if (digits < layout.least_digits || digits > static_cast<size_t>(layout.group_bits() / 4)) {
            return std::nullopt;
        }
        number = number << layout.group_bits() | part;
        at = end;
    }
    if (at != text.end()) return std::nullopt;
    return Hardware{static_cast<uint64_t>(number), layout.bits};
}

std::optional<Hardware> parse_hardware(std::string_view text) {
    if (text.ends_with('\n')) text.remove_suffix(1);
    for (const Layout& layout : layouts) {
        if (const auto address = parse_as(layout, text)) return address;
    }
    const auto integer = parse_integer(text);
    if (!integer || integer->negative || integer->size > low_bits(64)) return std::nullopt;
    return Hardware{static_cast<uint64_t>(integer->size),
                    integer->size > low_bits(mac_bits) ? 64 : mac_bits};
}

struct Dialect {
    std::string_view name;
    int group_bits;
    int least_digits;
    const char* separator;
    bool upper_case = false;
};

constexpr Dialect dialects[] = {
    {"linux", 8, 2, ":"},     {"unix", 8, 1, ":"},        {"cisco", 16, 4, "."},
    {"bare", 8, 2, "", true}, {"eui48", 8, 2, "-", true}, {"win", 8, 2, "-", true},
    {"pgsql", 24, 6, ":"},    {"psql", 24, 6, ":"},       {"postgresql", 24, 6, ":"},
};

Value spell_in(const Dialect& dialect, uint64_t number) {
    Spelling text;
    for (int shift = mac_bits - dialect.group_bits; shift >= 0; shift -= dialect.group_bits) {
        const auto group = static_cast<uint32_t>(number >> shift & low_bits(dialect.group_bits));
        text.hex(group, dialect.least_digits, dialect.upper_case);
        if (shift > 0) text << dialect.separator;
    }
    return text;
}

/// The modified EUI-64 of RFC 4291.
uint64_t interface_identifier(const Hardware& address) {
    constexpr uint64_t universal_bit = uint64_t{1} << 57U;
    if (address.bits != mac_bits) return address.number ^ universal_bit;
    const uint64_t vendor = address.number >> 24U;
    const uint64_t device = address.number & 0xffffffU;
    return (vendor << 40U | uint64_t{0xfffe} << 24U | device) ^ universal_bit;
}

}  // namespace

Value macaddr(const Text& input, const Text& query) {
    const auto address = parse_hardware(input.view());
    if (query.view().empty()) return address ? input.value() : Value();
    if (query.view() == "bool") return address ? Value(true) : Value();
    if (!address) throw Error(input.quoted() + " is not a hardware address");
    if (query.view() == "int") return address->number;
    for (const Dialect& dialect : dialects) {
        if (dialect.name != query.view()) continue;
        if (address->bits != mac_bits) throw Error(input.quoted() + " has more than 48 bits");
        return spell_in(dialect, address->number);
    }
    throw Error(query.quoted() + " is not a format of hardware addresses");
}

Value hwaddr(const Text& input, const Text& query, const Value& /*alias*/) {
    return macaddr(input, query);
}

Value slaac(const Text& input, const Text& query) {
    const auto network = parse_subject(input.view());
    if (!network || network->address.is_ipv4()) return false;
    const auto hardware = parse_hardware(query.view());
    if (!hardware) return false;
    return spell(moved(network->first(), Offset{interface_identifier(*hardware)}));
}

}  // namespace net
