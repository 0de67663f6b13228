// Taking text and bytes apart, and joining them.
#include <algorithm>

#include "host/value/access.hpp"
#include "host/value/compare.hpp"
#include "host/value/methods/search.hpp"
#include "host/value/methods/string.hpp"
#include "host/value/text/markup.hpp"

namespace host::methods {
namespace {

/// Collects the pieces of a string, each of the string's own type.
class Pieces {
public:
    explicit Pieces(const Value& whole) : whole_(whole) { items_.reserve(4); }

    void add(std::string_view piece) {
        check_list_size(items_.size() + 1);
        items_.push_back(string_like(whole_, piece));
    }
    void reverse() { std::reverse(items_.begin(), items_.end()); }
    Value finish(ph_variant variant = PH_PLAIN) { return fresh_list(std::move(items_), variant); }

private:
    const Value& whole_;
    std::vector<Value> items_;
};

void split_at_spaces(Pieces& pieces, const String& text, size_t most) {
    for (size_t at = 0;; --most) {
        while (at < text.size() && text.is_space_at(at)) at = text.next(at);
        if (at == text.size()) return;
        if (most == 0) return pieces.add(text.substr(at));
        const size_t start = at;
        while (at < text.size() && !text.is_space_at(at)) at = text.next(at);
        pieces.add(text.between(start, at));
    }
}

void split_at_last_spaces(Pieces& pieces, const String& text, size_t most) {
    for (size_t at = text.size();; --most) {
        while (at > 0 && text.is_space_at(text.previous(at))) at = text.previous(at);
        if (at == 0) return;
        if (most == 0) return pieces.add(text.substr(0, at));
        const size_t end = at;
        while (at > 0 && !text.is_space_at(text.previous(at))) at = text.previous(at);
        pieces.add(text.between(at, end));
    }
}

void split_at(Pieces& pieces, std::string_view text, std::string_view separator, size_t most) {
    for (size_t at = 0; most > 0 && (at = find_part(text, separator)) != not_found; --most) {
        pieces.add(text.substr(0, at));
        text.remove_prefix(at + separator.size());
    }
    pieces.add(text);
}

void split_at_last(Pieces& pieces, std::string_view text, std::string_view separator, size_t most) {
    for (size_t at = 0; most > 0 && (at = find_last_part(text, separator)) != not_found; --most) {
        pieces.add(text.substr(at + separator.size()));
        text = text.substr(0, at);
    }
    pieces.add(text);
}

std::string_view separator_argument(const Value& self, const Value& argument) {
    const std::string_view separator = string_argument(self, argument, "the separator");
    if (separator.empty()) fail("empty separator");
    return separator;
}

template <bool backwards>
Value split(const Value& self, const Arguments& arguments) {
    const auto [separator, limit] =
        bind_arguments(backwards ? "rsplit" : "split", arguments, {"sep", "maxsplit"}, 0);
    const auto most = static_cast<size_t>(integer_argument(limit, "maxsplit", -1));
    Pieces pieces(self);
    if (is_given(separator)) {
        (backwards ? split_at_last : split_at)(pieces, self.text(),
                                               separator_argument(self, separator), most);
    } else {
        (backwards ? split_at_last_spaces : split_at_spaces)(pieces, String(self), most);
    }
    if (backwards) pieces.reverse();
    return pieces.finish();
}

template <bool backwards>
Value partition(const Value& self, const Arguments& arguments) {
    const auto [argument] =
        bind_arguments(backwards ? "rpartition" : "partition", arguments, {"_sep"});
    const std::string_view text = self.text();
    std::string_view separator = separator_argument(self, argument);
    size_t at = backwards ? find_last_part(text, separator) : find_part(text, separator);
    if (at == not_found) {
        at = backwards ? 0 : text.size();
        separator = "";
    }
    Pieces pieces(self);
    pieces.add(text.substr(0, at));
    pieces.add(separator);
    pieces.add(text.substr(at + separator.size()));
    return pieces.finish(PH_TUPLE);
}

bool ends_line(char32_t code, bool in_bytes) {
    if (code == '\n' || code == '\r') return true;
    return !in_bytes && (code == '\v' || code == '\f' || (code >= 0x1c && code <= 0x1e) ||
                         code == 0x85 || code == 0x2028 || code == 0x2029);
}

size_t line_end(const String& text, size_t at, bool in_bytes) {
    const auto is_printable_ascii = [](char byte) { return static_cast<signed char>(byte) >= ' '; };
    for (;; at = text.next(at)) {
        at = std::find_if_not(text.begin() + at, text.end(), is_printable_ascii) - text.begin();
        if (at == text.size() || ends_line(text.character(at).code, in_bytes)) return at;
    }
}

Value splitlines(const Value& self, const Arguments& arguments) {
    const auto [keepends] = bind_arguments("splitlines", arguments, {"keepends"}, 0);
    const bool keeps_ends = truth(keepends);
    const String text(self);
    Pieces pieces(self);
    for (size_t at = 0; at < text.size();) {
        const size_t start = at;
        const size_t end = at = line_end(text, at, self.is_bytes());
        if (at < text.size()) at = text.substr(at).starts_with("\r\n") ? at + 2 : text.next(at);
        pieces.add(text.between(start, keeps_ends ? at : end));
    }
    return pieces.finish();
}

Value join(const Value& self, const Arguments& arguments) {
    const auto [iterable] = bind_arguments("join", arguments, {"_iterable"});
    const Value items = elements(iterable);
    std::string joined;
    std::string_view separator;
    for (const Value& item : items.list().items()) {
        const Value piece = is_markup(self) ? escape_markup(item) : item;
        joined += std::exchange(separator, self.text());
        joined += string_argument(self, piece, "each item to join");
        check_text_size(joined.size());
    }
    return string_like(self, joined);
}

constexpr Method all[] = {
    {"split", split<false>},         {"rsplit", split<true>},    {"partition", partition<false>},
    {"rpartition", partition<true>}, {"splitlines", splitlines}, {"join", join},
};

}  // namespace

constexpr Group string_split = all;

}  // namespace host::methods
