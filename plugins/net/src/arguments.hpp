// How the plugins read their arguments: as loosely as Ansible's argument specifications do.
#pragma once

#include <plugin_host/convert.hpp>

#include "spelling.hpp"

namespace net {

using plugin_host::Error;

/// A parameter that takes anything as text. None is empty.
class Text {
public:
    explicit Text(const Value& value) : value_(value.is_text() ? value : converted(value)) {}

    std::string_view view() const& { return value_.text(); }
    std::string_view view() const&& = delete;
    const Value& value() const { return value_; }
    std::string quoted() const { return value_.repr(); }

private:
    static Value converted(const Value& value);

    Value value_;
};

/// A parameter that takes a list, or one text with commas between the items.
struct Texts : std::vector<Text> {
    explicit Texts(const Value& value);
};

/// Tuples, ranges and sets do not count as lists here.
bool is_plain_list(const Value& value);

/// Python's int(text).
std::optional<Offset> parse_integer(std::string_view text);
std::optional<double> parse_real(std::string_view text);
/// An integer, or a float or a text that equals one.
std::optional<Offset> whole_number(const Value& value);

/// An address, with or without a prefix length, a netmask or a hostmask after a slash.
std::optional<Network> parse_network(std::string_view text);

/// What most filters take: a network as above, in which the address may also be a decimal number.
struct Subject : Network {
    bool has_prefix = false;
    bool is_numeric = false;
};
/// `version`, when it is 6, makes even a small bare number an IPv6 address.
std::optional<Subject> parse_subject(std::string_view text, int version = 0);

/// Each throws when the text is no such thing.
Address require_address(const Text& text);
Network require_network(const Text& text);

/// Throws when that leaves the family's addresses.
Address moved(const Address& start, const Offset& distance);
/// The address at this distance from `start`, if the network can give it to a host; else none.
Value usable_neighbour(const Network& start, const Offset& distance);

}  // namespace net

template <>
struct plugin_host::Convert<net::Text> : Convert<Value> {
    static net::Text from(const Value& value) { return net::Text(value); }
};

template <>
struct plugin_host::Convert<net::Texts> {
    static constexpr const char* expected = "a list or text";
    static bool accepts(const Value& value) {
        return net::is_plain_list(value) || value.is_text() || value.is_number();
    }
    static net::Texts from(const Value& value) { return net::Texts(value); }
};

template <>
struct plugin_host::Convert<net::Offset> {
    static constexpr const char* expected = "an integer";
    static bool accepts(const Value& value) {
        return value.is_integer() || net::whole_number(value);
    }
    static net::Offset from(const Value& value) {
        return net::whole_number(value).value_or(net::Offset());
    }
};
