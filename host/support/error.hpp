// The host's one error type.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <exception>
#include <string>
#include <vector>

namespace host {

struct Place {
    std::string file;
    uint32_t line = 0;    ///< from 1; 0 when only the file is known
    uint32_t column = 0;  ///< from 1, in characters
    std::string source_line;
    bool is_in_value = false;  ///< in text that was read as data, such as a plugin's argument
};

class Error : public std::exception {
public:
    explicit Error(std::string message) : message_(std::move(message)) {}
    const char* what() const noexcept override { return message_.c_str(); }

    /// Innermost first: the fault, then the includes, macro calls and variables that led to it.
    const std::vector<Place>& places() const { return places_; }
    /// Further lines that explain the message.
    const std::string& help() const { return help_; }
    bool is_blamed() const { return blamed_; }

    Error& at(Place place);
    Error& explain(std::string help);
    /// Makes the message "CULPRIT: MESSAGE". The culprit must quote no value.
    Error& blame(std::string_view culprit);
    /// Declares that the message quotes no value, so `withhold_values` leaves it.
    Error& quotes_no_value();
    /// For an evaluation that has decrypted something.
    void withhold_values();

private:
    std::string message_;
    std::string help_;
    std::vector<Place> places_;
    size_t safe_size_ = 0;  ///< this much of the message quotes no value
    bool blamed_ = false;
};

[[noreturn]] void throw_formatted(fmt::string_view format, fmt::format_args arguments);

template <class... Arguments>
[[noreturn, gnu::cold]] void fail(fmt::format_string<Arguments...> format,
                                  Arguments&&... arguments) {
    throw_formatted(format, fmt::make_format_args(arguments...));
}

/// Throws "ACTION PATH: <errno's text>".
[[noreturn]] void fail_with_errno(std::string_view action, std::string_view path);

}  // namespace host
