// From a template's text to tokens. Comments, raw blocks and white-space control end here.
#pragma once

#include <vector>

#include "host/template/syntax.hpp"

namespace host::parsing {

struct Token {
    enum class Type : uint8_t {
        text,
        variable_start,
        variable_end,
        block_start,
        block_end,
        name,
        symbol,
        number,
        string,
        end,
    };

    Type type;
    uint32_t offset;
    std::string_view spelling;
    Value value;  ///< of text, a number or a string
};

/// Reads from `start`, which is past any #jinja2: line.
std::vector<Token> lex_template(const TemplateText& source, size_t start, const Dialect& dialect,
                                bool literal_backslashes);
std::vector<Token> lex_expression(const TemplateText& source, bool literal_backslashes);

}  // namespace host::parsing
