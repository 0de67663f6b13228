// The settings that change how a template's text is read.
#pragma once

#include "host/value/value.hpp"

namespace host {

struct Dialect {
    std::string block_start = "{%";
    std::string block_end = "%}";
    std::string variable_start = "{{";
    std::string variable_end = "}}";
    std::string comment_start = "{#";
    std::string comment_end = "#}";
    std::string line_statement_prefix;  ///< empty for none
    std::string line_comment_prefix;
    std::string newline = "\n";
    bool trim_blocks = true;
    bool lstrip_blocks = false;
    bool keep_trailing_newline = false;

    /// By Jinja's name for the setting, such as block_start_string. Throws for an unknown name or a
    /// bad value.
    void set(std::string_view name, const Value& value);
    /// Applies a first line such as "#jinja2: trim_blocks: False". Gives that line's size, or 0.
    size_t apply_header(std::string_view text);
    /// Throws when two kinds of tag start alike.
    void validate() const;

    /// False for text that is sure to stand for itself.
    bool may_be_template(std::string_view text) const;

    bool operator==(const Dialect&) const = default;
};

}  // namespace host
