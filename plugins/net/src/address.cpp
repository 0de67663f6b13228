#include "address.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <bit>

namespace net {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }

std::optional<Address> parse_ipv4(std::string_view text) {
    const char* at = text.data();
    const char* const end = at + text.size();
    uint32_t number = 0;
    for (int part = 0; part < 4; ++part) {
        if (part > 0 && (at == end || *at++ != '.')) return std::nullopt;
        if (at == end || !is_digit(*at)) return std::nullopt;
        uint32_t octet = *at++ - '0';
        // Nothing follows a leading zero, which other programs would read as octal.
        while (octet != 0 && octet < 100 && at != end && is_digit(*at)) {
            octet = octet * 10 + (*at++ - '0');
        }
        if (octet > 255) return std::nullopt;
        number = number << 8U | octet;
    }
    if (at != end) return std::nullopt;
    return Address{number, ipv4_bits};
}

std::optional<Address> parse_ipv6(std::string_view text) {
    if (text.find(':') == text.npos) return std::nullopt;
    char terminated[INET6_ADDRSTRLEN] = {};
    if (text.size() >= sizeof terminated || text.find('\0') != text.npos) return std::nullopt;
    text.copy(terminated, text.size());
    uint8_t bytes[16];
    if (inet_pton(AF_INET6, terminated, bytes) != 1) return std::nullopt;
    Number number = 0;
    for (const uint8_t byte : bytes) number = number << 8U | byte;
    return Address{number, ipv6_bits};
}

int count_ones(Number number) {
    return std::popcount(static_cast<uint64_t>(number)) +
           std::popcount(static_cast<uint64_t>(number >> 64U));
}

}  // namespace

bool is_decimal(std::string_view text) {
    return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

std::optional<Number> parse_decimal(std::string_view text) {
    if (text.empty()) return std::nullopt;
    Number number = 0;
    for (const char c : text) {
        if (!is_digit(c) || number > ~Number{0} / 10) return std::nullopt;
        if (__builtin_add_overflow(number * 10, c - '0', &number)) return std::nullopt;
    }
    return number;
}

std::optional<Address> parse_address(std::string_view text) {
    if (const auto address = parse_ipv4(text)) return address;
    return parse_ipv6(text);
}

std::optional<int> parse_mask(std::string_view text, int bits) {
    const auto mask = parse_address(text);
    if (!mask || mask->bits != bits) return std::nullopt;
    if (mask->is_netmask()) return count_ones(mask->number);
    if (mask->is_hostmask()) return bits - count_ones(mask->number);
    return std::nullopt;
}

std::optional<Address> parse_zoned_address(std::string_view text) {
    const size_t percent = text.find('%');
    if (percent == text.npos) return parse_address(text);
    const std::string_view zone = text.substr(percent + 1);
    if (zone.empty() || zone.find_first_of("%/") != zone.npos) return std::nullopt;
    return parse_ipv6(text.substr(0, percent));
}

std::optional<Network> parse_block(std::string_view text) {
    const size_t slash = text.find('/');
    const auto address = parse_zoned_address(text.substr(0, slash));
    if (!address) return std::nullopt;
    if (slash == text.npos) return Network::only(*address);

    const std::string_view suffix = text.substr(slash + 1);
    std::optional<int> prefix;
    if (const auto length = parse_decimal(suffix)) {
        if (*length <= static_cast<Number>(address->bits)) prefix = static_cast<int>(*length);
    } else if (address->is_ipv4()) {
        prefix = parse_mask(suffix, ipv4_bits);
    }
    if (!prefix || !Network{*address, *prefix}.is_block()) return std::nullopt;
    return Network{*address, *prefix};
}

}  // namespace net
