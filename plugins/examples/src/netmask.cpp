#include <bit>
#include <charconv>
#include <plugin_host/pack.hpp>

namespace {

/// Four decimal numbers up to 255, with no leading zeros, which some tools read as octal.
std::optional<uint32_t> parse_dotted_quad(std::string_view text) {
    const char* next = text.data();
    const char* const end = next + text.size();
    uint32_t bits = 0;
    for (int part = 0; part < 4; ++part) {
        if (part > 0 && (next == end || *next++ != '.')) return std::nullopt;
        uint8_t octet = 0;
        const auto [after, error] = std::from_chars(next, end, octet);
        if (error != std::errc() || (*next == '0' && after - next > 1)) return std::nullopt;
        bits = bits << 8U | octet;
        next = after;
    }
    return next == end ? std::optional(bits) : std::nullopt;
}

bool is_contiguous(uint32_t bits) { return std::countl_one(bits) == std::popcount(bits); }

int to_cidr(std::string_view mask) {
    const std::optional<uint32_t> bits = parse_dotted_quad(mask);
    if (bits && is_contiguous(*bits)) return std::popcount(*bits);
    throw plugin_host::Error("'" + std::string(mask) + "' is not " +
                             (bits ? "contiguous" : "a dotted-quad netmask"));
}

/// Takes a Value, so that a number or a list is just not a netmask, rather than an error.
bool is_netmask(const plugin_host::Value& mask) {
    const auto bits = mask.is_text() ? parse_dotted_quad(mask.text()) : std::nullopt;
    return bits && is_contiguous(*bits);
}

}  // namespace

PLUGIN_HOST_FILTERS(filter<to_cidr>("to_cidr"));
PLUGIN_HOST_TESTS(test<is_netmask>("netmask"));
