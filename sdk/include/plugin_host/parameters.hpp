// Names and defaults of parameters, spelled at compile time as ph_entry::parameters wants them.
#pragma once

#include <plugin_host/abi.h>

#include <string_view>
#include <type_traits>

namespace plugin_host {

namespace detail {

/// Not constexpr, so reaching it stops the compiler, which then shows the reason.
inline void invalid_table(const char* /*reason*/) {}

template <size_t capacity>
struct FixedText {
    char data[capacity]{};
    size_t size = 0;

    constexpr std::string_view view() const { return {data, size}; }
    constexpr void add(char c) {
        if (size + 1 >= capacity) invalid_table("a name or a parameter list is too long");
        data[size++] = c;
    }
    constexpr void add(std::string_view text) {
        for (const char c : text) add(c);
    }
    constexpr void add_digits(uint64_t number) {
        if (number >= 10) add_digits(number / 10);
        add(static_cast<char>('0' + number % 10));
    }
};

}  // namespace detail

/// A default written as JSON: arg("ports") = json("[80, 443]").
struct json {  // NOLINT(readability-identifier-naming): reads as a function
    constexpr explicit json(std::string_view source) : text(source) {}
    std::string_view text;
};

[[maybe_unused]] inline constexpr json none{"null"};

/// The default of a parameter that tells "left out" from none.
struct Absent {};
[[maybe_unused]] inline constexpr Absent absent;

/// Names a parameter: arg("port"), or with a default, arg("port") = 8080.
class arg {  // NOLINT(readability-identifier-naming): reads as a function
public:
    constexpr explicit arg(std::string_view name) { spelled_.add(name); }

    constexpr arg operator=(Absent /*tag*/) const { return with("?"); }
    constexpr arg operator=(json value) const { return with("=").with(value.text); }
    constexpr arg operator=(const char* text) const {
        constexpr std::string_view hex = "0123456789abcdef";
        arg result = with("=\"");
        for (const char c : std::string_view(text)) {
            const auto byte = static_cast<unsigned char>(c);
            if (byte < ' ') {
                result.spelled_.add("\\u00");
                result.spelled_.add(hex[byte / 16]);
                result.spelled_.add(hex[byte % 16]);
                continue;
            }
            if (c == '"' || c == '\\') result.spelled_.add('\\');
            result.spelled_.add(c);
        }
        return result.with("\"");
    }
    template <class T>
    requires std::is_integral_v<T>
    constexpr arg operator=(T number) const {
        if constexpr (std::is_same_v<T, bool>) {
            return with(number ? "=true" : "=false");
        } else {
            const auto bits = static_cast<uint64_t>(number);
            arg result = with(number < 0 ? "=-" : "=");
            result.spelled_.add_digits(number < 0 ? 0 - bits : bits);
            return result;
        }
    }
    /// Spelled as the shortest DIGITSe-N that reads back as `number`.
    constexpr arg operator=(double number) const {
        const double size = number < 0 ? -number : number;
        double scale = 1;
        for (uint64_t places = 0; places <= 22 && size * scale < 1e15; ++places, scale *= 10) {
            const auto digits = static_cast<uint64_t>(size * scale * 2 + 1) / 2;
            if (static_cast<double>(digits) / scale != size) continue;
            arg result = with(number < 0 ? "=-" : "=");
            result.spelled_.add_digits(digits);
            result.spelled_.add("e-");
            result.spelled_.add_digits(places);
            return result;
        }
        detail::invalid_table("write this default as json(\"...\")");
        return *this;
    }

    constexpr std::string_view spelled() const { return spelled_.view(); }

private:
    constexpr arg with(std::string_view text) const {
        arg result(spelled());
        result.spelled_.add(text);
        return result;
    }

    detail::FixedText<PH_PARAMETERS_SIZE> spelled_;
};

}  // namespace plugin_host
