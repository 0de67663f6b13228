#include "arguments.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <plugin_host/services.hpp>

namespace net {
namespace {

Offset offset_of(int64_t integer) {
    const auto size = static_cast<Number>(integer);
    return {integer < 0 ? 0 - size : size, integer < 0};
}

/// Of decimal digits after an optional minus.
Offset offset_of(std::string_view digits) {
    const bool negative = digits.starts_with('-');
    const auto size = parse_decimal(digits.substr(negative ? 1 : 0));
    return {size.value_or(~Number{0}), negative && size != Number{0}, !size};
}

std::optional<Offset> offset_of(double real) {
    if (!std::isfinite(real) || real != std::trunc(real)) return std::nullopt;
    const bool huge = std::abs(real) >= 0x1p128;
    return Offset{huge ? ~Number{0} : static_cast<Number>(std::abs(real)), real < 0, huge};
}

bool rules_out_integer(char c) { return c == '.' || (c > '9' && c <= '~' && c != '_'); }

/// A length as Python's int() reads it, which allows " 24" and "+24".
std::optional<int> parse_length(std::string_view text, int bits) {
    const auto length = parse_integer(text);
    if (!length || length->negative || length->size > static_cast<Number>(bits))
        return std::nullopt;
    return static_cast<int>(length->size);
}

std::optional<int> parse_prefix(std::string_view text, int bits) {
    uint8_t length = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), length);
    if (error == std::errc() && end == text.end() && length <= bits) return length;
    const bool is_mask = text.find_first_of(".:") != text.npos;
    return is_mask ? parse_mask(text, bits) : parse_length(text, bits);
}

std::optional<Subject> parse_numeric(std::string_view text, int version) {
    const size_t slash = text.find('/');
    const auto number = parse_decimal(text.substr(0, slash));
    if (!number) return std::nullopt;
    Address address = Address::fitting(*number);
    if (slash == text.npos) {
        if (version == 6) address.bits = ipv6_bits;
        return Subject{Network::only(address), false, true};
    }
    const auto prefix = parse_length(text.substr(slash + 1), ipv6_bits);
    if (!prefix) return std::nullopt;
    if (*prefix > ipv4_bits) address.bits = ipv6_bits;
    return Subject{{address, *prefix}, true, true};
}

}  // namespace

Value Text::converted(const Value& value) {
    if (value.is_none()) return "";
    return value.is_bytes() ? Value(value.text()) : value.str();
}

Texts::Texts(const Value& value) {
    if (value.is_number()) {
        emplace_back(value);
        return;
    }
    const Value list = value.is_text() ? plugin_host::call_method(value, "split", {","}) : value;
    const auto items = list.items();
    reserve(items.size());
    for (const Value& item : items) emplace_back(item);
}

bool is_plain_list(const Value& value) {
    const ph_variant variant = value.variant();
    return value.is_list() &&
           (variant == PH_PLAIN || (variant >= PH_DICT_KEYS && variant <= PH_DICT_ITEMS));
}

std::optional<Offset> parse_integer(std::string_view text) {
    if (is_decimal(text.substr(text.starts_with('-') ? 1 : 0))) return offset_of(text);
    // A host's name or a hardware address would otherwise cost an exception.
    if (std::any_of(text.begin(), text.end(), rules_out_integer)) return std::nullopt;
    try {
        return whole_number(Value::integer_from(text));
    } catch (const plugin_host::HostFailure&) {
        plugin_host::recover();
        return std::nullopt;
    }
}

std::optional<Offset> whole_number(const Value& value) {
    if (value.is_integer() || value.is_boolean()) return offset_of(value.integer());
    if (value.is_real()) return offset_of(value.real());
    if (value.is_number()) return offset_of(value.to_string());
    if (!value.is_text()) return std::nullopt;
    const std::string_view text = value.text();
    if (const auto integer = parse_integer(text)) return integer;
    const auto real = parse_real(text);
    return real ? offset_of(*real) : std::nullopt;
}

std::optional<double> parse_real(std::string_view text) {
    double real = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), real);
    if (error != std::errc() || end != text.end()) return std::nullopt;
    return real;
}

std::optional<Network> parse_network(std::string_view text) {
    const size_t slash = text.find('/');
    const auto address = parse_address(text.substr(0, slash));
    if (!address) return std::nullopt;
    if (slash == text.npos) return Network::only(*address);
    const auto prefix = parse_prefix(text.substr(slash + 1), address->bits);
    if (!prefix) return std::nullopt;
    return Network{*address, *prefix};
}

std::optional<Subject> parse_subject(std::string_view text, int version) {
    const auto network = parse_network(text);
    if (!network) return parse_numeric(text, version);
    return Subject{*network, !network->is_single() || text.find('/') != text.npos};
}

Address require_address(const Text& text) {
    if (const auto address = parse_address(text.view())) return *address;
    throw Error(text.quoted() + " is not an IP address");
}

Network require_network(const Text& text) {
    if (const auto network = parse_network(text.view())) return *network;
    throw Error(text.quoted() + " is not an IP address or network");
}

Address moved(const Address& start, const Offset& distance) {
    const auto number = distance.applied_to(start.number, start.highest());
    if (!number) throw Error("the result lies outside the address space");
    return start.with(*number);
}

Value usable_neighbour(const Network& start, const Offset& distance) {
    if (start.is_single()) return {};
    const Number number = moved({start.address.number, ipv6_bits}, distance).number;
    return start.is_usable(number) ? spell(Address::fitting(number)) : Value();
}

}  // namespace net
