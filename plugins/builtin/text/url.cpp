// Filters and tests on URLs.
#include <cctype>

#include "plugins/builtin/common/bytes.hpp"
#include "plugins/builtin/common/numerals.hpp"
#include "plugins/builtin/text/filters.hpp"
#include "plugins/builtin/text/url_parts.hpp"

namespace builtin {
namespace {

enum class Place : uint8_t { path, query };

void append_quoted(std::string& out, const Value& value, Place place) {
    const Bytes input = plugin_host::Convert<Bytes>::from(value);
    const std::string_view unreserved = place == Place::path ? "_.-~/" : "_.-~";
    for (const char c : input.bytes()) {
        const auto byte = static_cast<unsigned char>(c);
        if ((byte < 0x80 && std::isalnum(byte) != 0) ||
            unreserved.find(c) != std::string_view::npos) {
            out += c;
        } else if (c == ' ' && place == Place::query) {
            out += '+';
        } else {
            constexpr std::string_view digits = "0123456789ABCDEF";
            out += {'%', digits[byte / 16], digits[byte % 16]};
        }
    }
}

Value hostname_of(const UrlParts& parts) {
    if (parts.host.empty()) return {};
    const size_t zone = std::min(parts.host.find('%'), parts.host.size());  // keeps its case
    return call_method(parts.host.substr(0, zone), "lower").to_string() + parts.host.substr(zone);
}

Value port_of(const UrlParts& parts) {
    if (parts.port.empty()) return {};
    const Value port = is_digits(parts.port) ? Value::integer_from(parts.port) : Value();
    if (!port.is_integer() || port.integer() > 65535)
        throw Error("the URL's port must be a number from 0 to 65535");
    return port;
}

/// Empty unless the input is a URI with one of the schemes. Python reads a false value as empty
/// text.
std::optional<UrlParts> parts_of_uri(const Value& input, const Value& schemes) {
    const bool is_string = input.is_text() || input.is_bytes();
    if (!is_string && input.truth()) return std::nullopt;
    if (input.is_bytes() && !is_ascii(input.text())) return std::nullopt;
    const bool can_hold_scheme = schemes.is_text() || schemes.is_list() || schemes.is_dict();
    try {
        UrlParts parts(is_string ? input.text() : "");
        if (!schemes.truth()) return parts;
        if (input.is_text() && can_hold_scheme &&
            Value(parts.scheme).operate(PH_IN, schemes).truth())
            return parts;
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): malformed, so not a URI
    }
    return std::nullopt;
}

}  // namespace

std::string urlencode(const Value& input) {
    std::string result;
    if (!input.is_list() && !input.is_dict() && !input.is_bytes()) {
        append_quoted(result, input, Place::path);
        return result;
    }
    for (const Value& item : (input.is_dict() ? call_method(input, "items") : input).items()) {
        const auto pair = plugin_host::as<plugin_host::Iterable>(item, "each item");
        if (pair.size() != 2) throw Error("each item must be a pair of a name and a value");
        if (!result.empty()) result += '&';
        append_quoted(result, pair[0], Place::query);
        append_quoted(result += '=', pair[1], Place::query);
    }
    return result;
}

Value urldecode(std::string_view text, const Value& encoding, const Value& errors) {
    // Only ASCII is in the encoding. Any other character stands for itself.
    const bool has_escapes = text.find('%') != std::string_view::npos;
    std::string result;
    std::string bytes;
    const auto decode_run = [&] {
        if (has_escapes && !bytes.empty()) {
            bytes = call_method(Value::bytes(bytes), "decode",
                                {encoding.is_none() ? "utf-8" : encoding,
                                 errors.is_none() ? "replace" : errors})
                        .to_string();
        }
        result += std::exchange(bytes, {});
    };
    for (size_t at = 0; at < text.size(); ++at) {
        const auto escaped = text[at] == '%' && at + 2 < text.size()
                                 ? from_hex(text.substr(at + 1, 2))
                                 : std::nullopt;
        if (escaped) {
            bytes += *escaped;
            at += 2;
        } else if (static_cast<unsigned char>(text[at]) >= 0x80) {
            decode_run();
            result += text[at];
        } else {
            bytes += text[at] == '+' ? ' ' : text[at];
        }
    }
    decode_run();
    return result;
}

Value urlsplit(std::string_view url, const Value& query, const Printed& alias) {
    const UrlParts parts(url);
    const plugin_host::DictBuilder fields{
        {"fragment", parts.fragment},
        {"hostname", hostname_of(parts)},
        {"netloc", parts.netloc},
        {"password", plugin_host::to_value(parts.password)},
        {"path", parts.path},
        {"port", port_of(parts)},
        {"query", parts.query},
        {"scheme", parts.scheme},
        {"username", plugin_host::to_value(parts.username)},
    };
    if (!query.truth()) return fields;
    const Value field = fields.find(query);
    if (field.is_absent())
        throw Error(alias.value.to_string() + ": unknown URL component: " + query.repr());
    return field;
}

bool is_uri(const Value& input, const Value& schemes) {
    return parts_of_uri(input, schemes).has_value();
}

bool is_url(const Value& input, const Value& schemes) {
    const std::optional<UrlParts> parts = parts_of_uri(input, schemes);
    return parts && (!parts->netloc.empty() || parts->scheme == "file");
}

bool is_urn(const Value& input) { return is_uri(input, Value::list({"urn"})); }

}  // namespace builtin
