// From text to bytes and back.
#include <charconv>

#include "host/value/methods/string.hpp"
#include "host/value/text/codecs.hpp"

namespace host::methods {
namespace {

template <auto convert>
std::string recode(std::string_view function, const Value& self, const Arguments& arguments) {
    const auto [encoding, errors] = bind_arguments(function, arguments, {"encoding", "errors"}, 0);
    return convert(self.text(),
                   encoding.is_absent() ? "utf-8" : text_argument(encoding, "encoding"),
                   errors.is_absent() ? "strict" : text_argument(errors, "errors"));
}

Value encode(const Value& self, const Arguments& arguments) {
    return Value::of_bytes(recode<encode_text>("encode", self, arguments));
}

Value decode(const Value& self, const Arguments& arguments) {
    return Value::of_text(recode<decode_bytes>("decode", self, arguments));
}

Value hex(const Value& self, const Arguments& arguments) {
    const auto [separator, per_group] =
        bind_arguments("hex", arguments, {"sep", "bytes_per_sep"}, 0);
    if (!separator.is_absent() && !(is_string(separator) && separator.text().size() == 1)) {
        reject_argument(separator, "sep", "one ASCII character");
    }
    const int64_t group =
        separator.is_absent() ? 0 : integer_argument(per_group, "bytes_per_sep", 1);
    const auto size = static_cast<int64_t>(self.text().size());
    std::string digits;
    for (int64_t i = 0; i < size; ++i) {
        // Groups of a positive size are counted from the right.
        if (i > 0 && group != 0 && (group > 0 ? size - i : i) % group == 0)
            digits += separator.text();
        const auto byte = static_cast<uint8_t>(self.text()[static_cast<size_t>(i)]);
        for (const int half : {byte / 16, byte % 16}) digits += "0123456789abcdef"[half];
    }
    return Value::of_text(digits);
}

Value fromhex(const Value& /*self*/, const Arguments& arguments) {
    const auto [string] = bind_arguments("fromhex", arguments, {"_string"});
    const std::string_view digits = text_argument(string, "the argument to fromhex()");
    std::string bytes;
    for (size_t at = 0; (at = digits.find_first_not_of(" \t\n\v\f\r", at)) < digits.size();
         at += 2) {
        const std::string_view pair = digits.substr(at, 2);
        uint8_t byte = 0;
        if (std::from_chars(pair.begin(), pair.end(), byte, 16).ptr - pair.data() != 2) {
            fail("non-hexadecimal number found in fromhex() at position {}", at);
        }
        bytes += static_cast<char>(byte);
    }
    return Value::of_bytes(bytes);
}

constexpr Method of_text[] = {{"encode", encode}};
constexpr Method of_bytes[] = {{"decode", decode}, {"hex", hex}, {"fromhex", fromhex}};

}  // namespace

Value bytes_of(std::span<const Value> numbers) {
    std::string bytes;
    for (const Value& number : numbers) {
        const int64_t byte = integer_argument(number, "a byte");
        if (byte < 0 || byte > 255) fail("a byte must be in range(0, 256)");
        bytes += static_cast<char>(byte);
    }
    return Value::of_bytes(bytes);
}

constexpr Group text_encoding = of_text;
constexpr Group bytes_decoding = of_bytes;

}  // namespace host::methods
