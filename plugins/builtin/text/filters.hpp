// The text filters that have a file of their own subject. pack.cpp has the rest.
#pragma once

#include <plugin_host/convert.hpp>
#include <plugin_host/services.hpp>

namespace builtin {

using plugin_host::call_method;
using plugin_host::Error;
using plugin_host::Printed;
using plugin_host::Truthy;
using plugin_host::Value;

/// Text that stays markup if it is, where `std::string_view` would forget that.
struct Text {
    Value value;
};

// layout.cpp
Value indent(const Text& text, const Value& width, Truthy first, Truthy blank);
Value truncate(const Value& input, const Value& length, Truthy killwords, const Text& end,
               std::optional<double> leeway);
std::string comment(std::string_view text, std::string_view style, plugin_host::Keywords options);

// words.cpp
Value title(const Printed& input);
size_t wordcount(const Printed& input);
Value wordwrap(const Text& text, int64_t width, Truthy break_long_words,
               const std::optional<Text>& wrapstring, const Value& break_on_hyphens);

// pprint.cpp
std::string pprint(const Value& value);

// sizes.cpp
Value filesizeformat(const Value& size, Truthy binary);
Value human_readable(double size, Truthy isbits, const std::optional<Text>& unit);
Value human_to_bytes(const Printed& size, std::optional<std::string_view> default_unit,
                     Truthy isbits);

// html.cpp
Value escape(const Printed& input);
std::string striptags(const Printed& input);
std::string xmlattr(plugin_host::Dict attributes, Truthy autospace);

// urlize.cpp
std::string urlize(const Printed& input, std::optional<int64_t> trim_url_limit, Truthy nofollow,
                   const Value& target, const Value& rel,
                   const std::optional<plugin_host::Iterable>& extra_schemes);

// url.cpp
Value urlencode(const Value& input);
Value urldecode(std::string_view text, const Value& encoding, const Value& errors);
Value urlsplit(const Value& url, const Value& query, const Printed& alias);
bool is_uri(const Value& input, const Value& schemes);
bool is_url(const Value& input, const Value& schemes);
bool is_urn(const Value& input);

}  // namespace builtin

template <>
struct plugin_host::Convert<builtin::Text> : Convert<std::string_view> {
    static builtin::Text from(const Value& value) { return {value}; }
};
