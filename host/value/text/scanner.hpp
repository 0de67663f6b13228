// Reads a short pattern, a number or a timestamp from left to right.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace host {

inline bool is_ascii_digit(char byte) { return byte >= '0' && byte <= '9'; }

struct Scanner {
    bool at_end() const { return rest.empty(); }
    /// Zero at the end.
    char peek() const { return rest.empty() ? '\0' : rest[0]; }
    bool skip(char expected) { return !take(rest.starts_with(expected) ? 1 : 0).empty(); }
    /// Zero when the next byte is none of them.
    char take_any(std::string_view choices) {
        return !at_end() && choices.find(peek()) != std::string_view::npos ? take(1)[0] : '\0';
    }
    /// At most this many bytes.
    std::string_view take(size_t size) {
        const std::string_view taken = rest.substr(0, size);
        rest.remove_prefix(taken.size());
        return taken;
    }
    std::string_view take_until(std::string_view stops) { return take(rest.find_first_of(stops)); }
    std::string_view take_run(std::string_view set) { return take(rest.find_first_not_of(set)); }
    template <class Test>
    std::string_view take_while(Test passes, size_t most = SIZE_MAX) {
        size_t size = 0;
        while (size < std::min(most, rest.size()) && passes(rest[size])) ++size;
        return take(size);
    }
    std::string_view take_digits(size_t most = SIZE_MAX) {
        return take_while([](char byte) { return is_ascii_digit(byte); }, most);
    }

    std::string_view rest;
};

/// Stops growing at a billion billion, so that it cannot overflow.
inline int64_t decimal_value(std::string_view digits) {
    int64_t number = 0;
    for (const char digit : digits) {
        number = std::min<int64_t>(number, 100'000'000'000'000'000) * 10 + (digit - '0');
    }
    return number;
}

/// The digits after a point, cut to six.
int64_t millionths(std::string_view digits);

/// Too large a number is infinite. Throws unless the whole text is a number.
double decimal_real(std::string_view text);

}  // namespace host
