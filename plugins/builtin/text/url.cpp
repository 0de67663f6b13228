// Filters and tests on URLs.
#include "plugins/builtin/common/ascii.hpp"
#include "plugins/builtin/common/bytes.hpp"
#include "plugins/builtin/common/text_buffer.hpp"
#include "plugins/builtin/text/filters.hpp"
#include "plugins/builtin/text/url_parts.hpp"

namespace builtin {
namespace {

enum class Place : uint8_t { path, query };

void append_quoted(TextBuffer& out, const Value& value, Place place) {
    static constexpr auto unreserved = CharacterSet("_.-~").with_letters_and_digits();
    const Bytes input = plugin_host::Convert<Bytes>::from(value);
    for (const char c : input.bytes()) {
        if (unreserved.has(c) || (c == '/' && place == Place::path)) {
            out += c;
        } else if (c == ' ' && place == Place::query) {
            out += '+';
        } else {
            constexpr std::string_view digits = "0123456789ABCDEF";
            const auto byte = static_cast<unsigned char>(c);
            const char escape[] = {'%', digits[byte / 16], digits[byte % 16]};
            out += {escape, sizeof escape};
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

/// Python also takes bytes that are ASCII, and reads a false value as no bytes.
std::optional<std::string_view> url_text(const Value& input) {
    if (input.is_text() || (input.is_bytes() && is_ascii(input.text()))) return input.text();
    if (input.truth()) return std::nullopt;
    return "";
}

/// Empty unless the input is a URI with one of the schemes.
std::optional<UrlParts> parts_of_uri(const Value& input, const Value& schemes) {
    const std::optional<std::string_view> text = url_text(input);
    if (!text) return std::nullopt;
    const bool can_hold_scheme = schemes.is_text() || schemes.is_list() || schemes.is_dict();
    try {
        UrlParts parts(*text);
        if (!schemes.truth()) return parts;
        if (input.is_text() && can_hold_scheme &&
            Value(parts.scheme).operate(PH_IN, schemes).truth())
            return parts;
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): malformed, so not a URI
    }
    return std::nullopt;
}

}  // namespace

Value urlencode(const Value& input) {
    TextBuffer result;
    if (!input.is_list() && !input.is_dict() && !input.is_bytes()) {
        append_quoted(result, input, Place::path);
        return result.value();
    }
    for (const Value& item : (input.is_dict() ? call_method(input, "items") : input).items()) {
        const auto pair = plugin_host::as<plugin_host::Iterable>(item, "each item");
        if (pair.size() != 2) throw Error("each item must be a pair of a name and a value");
        if (!result.view().empty()) result += '&';
        append_quoted(result, pair[0], Place::query);
        result += '=';
        append_quoted(result, pair[1], Place::query);
    }
    return result.value();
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

Value urlsplit(const Value& url, const Value& query, const Printed& alias) {
    const std::optional<std::string_view> text = url_text(url);
    if (!text) throw Error("the input must be text, not " + url.type_name());
    const UrlParts parts(*text);
    const plugin_host::Pair fields[] = {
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
    const auto like_input = [&](const Value& part) {
        return part.is_text() && !url.is_text() ? Value::bytes(part.text()) : part;
    };
    if (query.truth()) {
        for (const auto& [name, part] : fields) {
            if (name == query) return like_input(part);
        }
        throw Error(alias.value.to_string() + ": unknown URL component: " + query.repr());
    }
    plugin_host::DictBuilder all(std::size(fields));
    for (const auto& [name, part] : fields) all.set(name, like_input(part));
    return all;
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
