// Filters that spell an address in another way.

#include <algorithm>

#include "filters.hpp"

namespace net {

std::string ip4_hex(const Text& input, const Text& delimiter) {
    const Address address = require_address(input);
    if (!address.is_ipv4()) throw Error(input.quoted() + " is not an IPv4 address");
    std::string result;
    for (const unsigned shift : {24U, 16U, 8U, 0U}) {
        if (!result.empty()) result += delimiter.view();
        result += Spelling().hex(static_cast<uint8_t>(address.number >> shift), 2).view();
    }
    return result;
}

Value ipcut(const Text& input, const Offset& amount) {
    const Address address = require_address(input);
    int left = static_cast<int>(std::min(amount.size, static_cast<Number>(address.bits)));
    int position = amount.negative ? left : address.bits;
    Spelling text;
    while (left > 0) {
        const int width = std::min(left, address.is_ipv4() ? 8 : 16);
        left -= width;
        position -= width;
        const Number part = address.number >> position & low_bits(width);
        if (address.is_ipv4()) {
            text << part;
        } else {
            text.hex(static_cast<uint32_t>(part));
        }
        if (left > 0) text << (address.is_ipv4() ? '.' : ':');
    }
    return text;
}

Value ipv6form(const Text& input, const Text& format) {
    const std::string_view given = input.view();
    Spelling text;
    if (format.view() == "compress") {
        const auto zoned = parse_zoned_address(given);
        text.canonical(zoned ? *zoned : require_address(input));
        const size_t percent = given.find('%');
        if (percent == given.npos) return text;
        return std::string(text.view()).append(given.substr(percent));
    }
    const Address address = require_address(input);
    if (format.view() == "expand") {
        if (address.is_ipv4()) return text << address;
        if (address.is_mapped()) return text.groups(address, 0, 6, 4) << ':' << address.low_ipv4();
        return text.groups(address, 0, 8, 4);
    }
    if (format.view() != "x509") {
        throw Error("'format' must be 'compress', 'expand' or 'x509', not " + format.quoted());
    }
    if (address.is_ipv4()) throw Error(input.quoted() + " is not an IPv6 address");
    return text.groups(address, 0, 8);
}

}  // namespace net
