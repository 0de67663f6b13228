// Trimming and padding text and bytes.
#include <algorithm>

#include "host/value/format/spec.hpp"
#include "host/value/methods/string.hpp"
#include "host/value/text/markup.hpp"

namespace host::methods {
namespace {

enum class Side : uint8_t { left, right, both };

template <Side side, class Predicate>
Value strip_where(const Value& self, const String& text, Predicate is_stripped) {
    size_t start = 0;
    size_t end = text.size();
    while (side != Side::right && start < end && is_stripped(start)) start = text.next(start);
    while (side != Side::left && start < end && is_stripped(text.previous(end)))
        end = text.previous(end);
    return end - start == text.size() ? self : string_like(self, text.between(start, end));
}

/// For more characters than it is quick to search at each step.
template <Side side>
Value strip_many(const Value& self, const String& chars) {
    std::vector<bool> is_listed(0x110000);
    for (size_t at = 0; at < chars.size(); at = chars.next(at))
        is_listed[chars.character(at).code] = true;
    const String text(self);
    return strip_where<side>(self, text,
                             [&](size_t at) -> bool { return is_listed[text.character(at).code]; });
}

template <Side side>
Value strip(const Value& self, const Arguments& arguments) {
    const auto [chars] = bind_arguments("strip", arguments, {"_chars"}, 0);
    const String text(self);
    if (!is_given(chars)) {
        return strip_where<side>(self, text, [&](size_t at) { return text.is_space_at(at); });
    }
    const std::string_view set = string_argument(self, chars, "the characters to strip");
    if (set.size() > 256) return strip_many<side>(self, String(chars));
    return strip_where<side>(self, text, [&](size_t at) {
        return set.find(text.between(at, text.next(at))) != std::string_view::npos;
    });
}

size_t shortfall(const Value& self, const Value& width) {
    const auto count = static_cast<int64_t>(String(self).character_count());
    return static_cast<size_t>(std::max(integer_argument(width, "width"), count) - count);
}

template <Side padded>
Value pad(const Value& self, const Arguments& arguments) {
    auto [width, fillchar] = bind_arguments(padded == Side::both   ? "center"
                                            : padded == Side::left ? "rjust"
                                                                   : "ljust",
                                            arguments, {"_width", "_fillchar"}, 1);
    std::string_view fill = " ";
    if (!fillchar.is_absent()) {
        if (is_markup(self)) fillchar = escape_markup(fillchar);
        fill = string_argument(self, fillchar, "the fill character");
        if (String(fillchar).character_count() != 1) fail("the fill must be exactly one character");
    }
    const size_t missing = shortfall(self, width);
    // An odd space goes to the left when the width is odd too.
    const size_t centred = missing / 2 + (missing & static_cast<size_t>(width.integer()) & 1U);
    const size_t left = padded == Side::both ? centred : padded == Side::left ? missing : 0;
    std::string result;
    result.reserve(self.text().size() + std::min(missing, limits::text_size));
    append_fill(result, fill, left);
    result += self.text();
    append_fill(result, fill, missing - left);
    return string_like(self, result);
}

Value zfill(const Value& self, const Arguments& arguments) {
    const auto [width] = bind_arguments("zfill", arguments, {"_width"});
    const std::string_view text = self.text();
    const size_t sign = text.starts_with('+') || text.starts_with('-') ? 1 : 0;
    std::string result(text.substr(0, sign));
    append_fill(result, "0", shortfall(self, width));
    return string_like(self, result.append(text.substr(sign)));
}

Value expandtabs(const Value& self, const Arguments& arguments) {
    const auto [tabsize] = bind_arguments("expandtabs", arguments, {"tabsize"}, 0);
    const int64_t stop = integer_argument(tabsize, "tabsize", 8);
    const String text(self);
    std::string result;
    int64_t column = 0;
    for (size_t at = 0; at < text.size(); at = text.next(at)) {
        if (text[at] != '\t') {
            result += text.between(at, text.next(at));
            column = text[at] == '\n' || text[at] == '\r' ? 0 : column + 1;
        } else if (stop > 0) {
            append_fill(result, " ", static_cast<size_t>(stop - std::exchange(column, 0) % stop));
        }
    }
    return string_like(self, result);
}

constexpr Method all[] = {
    {"strip", strip<Side::both>},
    {"lstrip", strip<Side::left>},
    {"rstrip", strip<Side::right>},
    {"center", pad<Side::both>},
    {"ljust", pad<Side::right>},
    {"rjust", pad<Side::left>},
    {"zfill", zfill},
    {"expandtabs", expandtabs},
};

}  // namespace

constexpr Group string_layout = all;

}  // namespace host::methods
