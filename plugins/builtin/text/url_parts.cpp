#include "plugins/builtin/text/url_parts.hpp"

#include <arpa/inet.h>
#include <uninorm.h>

#include <algorithm>

#include "plugins/builtin/common/ascii.hpp"
#include "plugins/builtin/common/bytes.hpp"
#include "plugins/builtin/text/filters.hpp"
#include "plugins/builtin/text/letters.hpp"

namespace builtin {
namespace {

constexpr size_t not_found = std::string::npos;

/// Removes the first separator and what follows it, and gives the latter.
std::optional<std::string> cut_after(std::string& text, char separator) {
    const size_t at = text.find(separator);
    if (at == not_found) return std::nullopt;
    std::string tail = text.substr(at + 1);
    text.resize(at);
    return tail;
}

bool is_scheme(std::string_view name) {
    static constexpr auto allowed = CharacterSet("+-.").with_letters_and_digits();
    return !name.empty() && is_ascii_letter(name[0]) && allowed.has_all(name);
}

/// An IPv6 address with an optional zone, or RFC 3986's "IPvFuture".
bool may_be_in_brackets(std::string host) {
    if (host.starts_with('v') || host.starts_with('V')) {
        return !cut_after(host, '.').value_or("").empty() && host.size() > 1 &&
               std::all_of(host.begin() + 1, host.end(), [](char c) { return hex_digit(c) >= 0; });
    }
    const std::optional<std::string> zone = cut_after(host, '%');
    if (zone && (zone->empty() || zone->find('%') != not_found)) return false;
    in6_addr address{};
    return inet_pton(AF_INET6, host.c_str(), &address) == 1;
}

/// Whether a character such as U+2100 (a/c) turns into a delimiter when a browser normalises it.
bool hides_delimiter(char32_t code) {
    if (std::u32string_view(U"/?#@:").find(code) != not_found) return true;
    ucs4_t parts[UC_DECOMPOSITION_MAX_LENGTH];
    int tag = 0;
    const int count = uc_decomposition(code, &tag, parts);
    return std::any_of(parts, parts + std::max(count, 0), hides_delimiter);
}

void check_characters(std::string_view netloc) {
    if (is_ascii(netloc)) return;
    const Letters letters(netloc);
    if (letters.skip(0, [](char32_t code) { return code < 0x80 || !hides_delimiter(code); }) <
        letters.size()) {
        throw Error("the URL's host has a character that normalises to a delimiter");
    }
}

}  // namespace

UrlParts::UrlParts(std::string_view url) {
    path.assign(std::find_if(url.begin(), url.end(), [](unsigned char c) { return c > ' '; }),
                url.end());
    std::erase_if(path, [](char c) { return c == '\t' || c == '\r' || c == '\n'; });
    if (const size_t colon = path.find(':');
        colon != not_found && is_scheme(path.substr(0, colon))) {
        scheme = path.substr(0, colon);
        std::transform(scheme.begin(), scheme.end(), scheme.begin(), ascii_lower);
        path.erase(0, colon + 1);
    }
    fragment = cut_after(path, '#').value_or("");
    query = cut_after(path, '?').value_or("");
    if (!path.starts_with("//")) return;
    netloc = path.substr(2, path.find('/', 2) - 2);
    path.erase(0, 2 + netloc.size());
    check_characters(netloc);
    split_netloc();
}

void UrlParts::split_netloc() {
    const size_t at = netloc.rfind('@');
    if (at != not_found) password = cut_after(username.emplace(netloc, 0, at), ':');
    host = netloc.substr(at + 1);
    const bool has_opener = netloc.find('[') != not_found;
    bool is_valid = has_opener == (netloc.find(']') != not_found);
    if (host.starts_with('[')) {
        std::string rest = cut_after(host.erase(0, 1), ']').value_or("");
        port = cut_after(rest, ':').value_or("");
        is_valid = is_valid && rest.empty();
    } else {
        is_valid = is_valid && host.find('[') == not_found;
        port = cut_after(host, ':').value_or("");
    }
    if (!is_valid || (has_opener && !may_be_in_brackets(host))) {
        throw Error("the brackets in a URL must hold an IPv6 address and be the whole host");
    }
}

}  // namespace builtin
