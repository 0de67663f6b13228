// The spelling of numbers and strings in an expression.
#pragma once

#include "host/value/value.hpp"

namespace host::parsing {

struct Literal {
    size_t size;  ///< in the source
    Value value;
};

/// `text` starts with a digit. After a dot, as in `rows.0.1`, a number has no fraction.
Literal read_number(std::string_view text, bool after_dot);
/// `text` starts with a quote. Throws when the string is not closed or has a bad escape.
Literal read_string(std::string_view text, std::string_view newline, bool literal_backslashes);

/// Python's escapes, leaving a malformed one as it stands.
std::string unescape_leniently(std::string_view text);

/// Writes each line feed as `newline`.
std::string with_newlines(std::string_view text, std::string_view newline);

}  // namespace host::parsing
