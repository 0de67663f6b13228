// JSON in and out, as Python's json module has it.
#pragma once

#include <optional>

#include "host/support/source.hpp"
#include "host/value/value.hpp"

namespace host {

/// As data: no text in it is a template.
Value read_json(std::string_view text);
/// As variables: text that holds a template is deferred (stored_text.hpp). Errors have a place.
Value read_json_variables(const SharedSource& source);

struct JsonStyle {
    std::optional<std::string> indent;  ///< one level's white space; none for a single line
    std::string item_separator = ", ";
    std::string key_separator = ": ";
    bool sort_keys = false;
    bool ensure_ascii = true;
    bool allow_nan = true;
    /// As Jinja's tojson: no dates, sets or ranges, and keys are sorted before they become text.
    bool bare = false;

    /// For a command's --json: four spaces, and text as it is.
    static JsonStyle pretty();
    /// From the keywords of the to_json filter, and `bare`: a dict, or none.
    static JsonStyle from_options(const Value& options);
};

/// Dates are written as ISO 8601 text.
std::string write_json(const Value& value, const JsonStyle& style = {});

}  // namespace host
