// Finding and replacing parts of text and bytes.
#include <algorithm>

#include "host/value/big_integer.hpp"
#include "host/value/methods/search.hpp"
#include "host/value/methods/string.hpp"
#include "host/value/print.hpp"
#include "host/value/text/markup.hpp"

namespace host::methods {
namespace {

size_t slice_index(const Value& index, size_t count, size_t if_none) {
    if (!is_given(index)) return if_none;
    if (index.kind() == Kind::big_integer) return is_negative_integer(index) ? 0 : SIZE_MAX;
    const int64_t number = integer_argument(index, "a slice index");
    return static_cast<size_t>(
        number < 0 ? std::max<int64_t>(number + static_cast<int64_t>(count), 0) : number);
}

/// The part of a string that a search looks at, in offsets.
struct Window {
    Window(const String& text, const Value& from, const Value& to) : end(text.size()) {
        if (from.is_absent()) return;
        const size_t count = text.character_count();
        const size_t first = slice_index(from, count, 0);
        const size_t last = std::min(slice_index(to, count, count), count);
        exists = first <= last;
        end = text.offset_of(last);
        start = exists ? text.offset_of(first) : end;
    }

    size_t start = 0;
    size_t end;
    bool exists = true;  ///< if not, it does not even hold the empty string
};

/// Bytes may be searched for a number.
Value sought_part(const Value& self, const Value& part) {
    if (self.is_bytes() && is_small_integer(part)) return bytes_of({&part, 1});
    string_argument(self, part, "the part to look for");
    return part;
}

size_t count_parts(std::string_view text, std::string_view part, size_t most = SIZE_MAX) {
    size_t count = 0;
    for (size_t at = 0; count < most && (at = find_part(text, part, at)) != not_found;
         at += part.size()) {
        ++count;
    }
    return count;
}

template <bool backwards, bool must_find>
Value find(const Value& self, const Arguments& arguments) {
    const auto [sub, from, to] =
        bind_arguments(must_find ? "index" : "find", arguments, {"_sub", "_start", "_end"}, 1);
    const Value part = sought_part(self, sub);
    const String text(self);
    const Window window(text, from, to);
    const std::string_view inside = text.between(window.start, window.end);
    const size_t at =
        backwards ? find_last_part(inside, part.text()) : find_part(inside, part.text());
    if (window.exists && at != not_found) return of_size(text.index_of(window.start + at));
    if (must_find) fail("substring not found");
    return Value::of_integer(-1);
}

Value count(const Value& self, const Arguments& arguments) {
    const auto [sub, from, to] = bind_arguments("count", arguments, {"_sub", "_start", "_end"}, 1);
    const Value part = sought_part(self, sub);
    const String text(self);
    const Window window(text, from, to);
    if (!window.exists) return of_size(0);
    if (part.text().empty())
        return of_size(text.index_of(window.end) - text.index_of(window.start) + 1);
    return of_size(count_parts(text.between(window.start, window.end), part.text()));
}

template <bool at_end>
Value has_affix(const Value& self, const Arguments& arguments) {
    const auto [affix, from, to] = bind_arguments(at_end ? "endswith" : "startswith", arguments,
                                                  {"_affix", "_start", "_end"}, 1);
    const String text(self);
    const Window window(text, from, to);
    const std::string_view inside = text.between(window.start, window.end);
    for (const Value& choice : is_tuple(affix) ? affix.list().items() : std::span(&affix, 1)) {
        const std::string_view part =
            string_argument(self, choice, at_end ? "a suffix" : "a prefix");
        if (window.exists && (at_end ? inside.ends_with(part) : inside.starts_with(part))) {
            return Value::of_boolean(true);
        }
    }
    return Value::of_boolean(false);
}

Value removeprefix(const Value& self, const Arguments& arguments) {
    const auto [prefix] = bind_arguments("removeprefix", arguments, {"_prefix"});
    const std::string_view text = self.text();
    const std::string_view part = string_argument(self, prefix, "a prefix");
    return text.starts_with(part) ? string_like(self, text.substr(part.size())) : self;
}

Value removesuffix(const Value& self, const Arguments& arguments) {
    const auto [suffix] = bind_arguments("removesuffix", arguments, {"_suffix"});
    const std::string_view text = self.text();
    const std::string_view part = string_argument(self, suffix, "a suffix");
    return text.ends_with(part) ? string_like(self, text.substr(0, text.size() - part.size()))
                                : self;
}

Value insert_between(const Value& self, std::string_view filler, size_t most) {
    const String text(self);
    check_text_size(std::min(most, text.character_count() + 1) * filler.size());
    std::string result;
    size_t at = 0;
    for (; most > 0 && at < text.size(); --most, at = text.next(at)) {
        result.append(filler).append(text.between(at, text.next(at)));
    }
    return string_like(self, result.append(most > 0 ? filler : text.substr(at)));
}

Value replace_parts(const Value& self, std::string_view old, std::string_view fresh, size_t most) {
    if (old.empty()) return insert_between(self, fresh, most);
    const std::string_view text = self.text();
    if (old.size() == 1 && fresh.size() == 1 && most >= text.size()) {
        return build_string_like(self, text.size(), [&](char* out) {
            std::replace_copy(text.begin(), text.end(), out, old[0], fresh[0]);
        });
    }
    const size_t found = count_parts(text, old, most);
    if (found == 0) return self;
    return build_string_like(self, text.size() + found * fresh.size() - found * old.size(),
                             [&](char* out) {
                                 size_t start = 0;
                                 for (size_t i = 0; i < found; ++i) {
                                     const size_t at = find_part(text, old, start);
                                     out += text.copy(out, at - start, start);
                                     out += fresh.copy(out, fresh.size());
                                     start = at + old.size();
                                 }
                                 text.copy(out, text.size() - start, start);
                             });
}

Value replace(const Value& self, const Arguments& arguments) {
    auto [old, fresh, most] = bind_arguments("replace", arguments, {"_old", "_new", "_count"}, 2);
    if (is_markup(self)) fresh = escape_markup(fresh);
    return replace_parts(self, string_argument(self, old, "the part to replace"),
                         string_argument(self, fresh, "the replacement"),
                         static_cast<size_t>(integer_argument(most, "count", -1)));
}

constexpr Method all[] = {
    {"find", find<false, false>},
    {"rfind", find<true, false>},
    {"index", find<false, true>},
    {"rindex", find<true, true>},
    {"count", count},
    {"startswith", has_affix<false>},
    {"endswith", has_affix<true>},
    {"removeprefix", removeprefix},
    {"removesuffix", removesuffix},
    {"replace", replace},
};

}  // namespace

size_t find_last_part(std::string_view text, std::string_view part) {
    if (part.size() <= 64) return text.rfind(part);
    // rfind may compare all of a long part at every offset. Search reversed copies of ever longer
    // tails.
    const std::string reversed(part.rbegin(), part.rend());
    for (size_t size = 2 * part.size();; size *= 2) {
        const std::string_view tail = text.substr(text.size() - std::min(size, text.size()));
        const size_t at = find_part(std::string(tail.rbegin(), tail.rend()), reversed);
        if (at != not_found) return text.size() - at - part.size();
        if (tail.size() == text.size()) return not_found;
    }
}

constexpr Group string_search = all;

}  // namespace host::methods
