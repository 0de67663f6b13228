#include "host/template/dialect.hpp"

#include "host/discovery/words.hpp"
#include "host/support/error.hpp"
#include "host/template/syntax.hpp"
#include "host/value/print.hpp"

namespace host {
namespace {

constexpr std::string_view header_start = "#jinja2:";

constexpr std::pair<std::string_view, std::string Dialect::*> text_settings[] = {
    {"block_start_string", &Dialect::block_start},
    {"block_end_string", &Dialect::block_end},
    {"variable_start_string", &Dialect::variable_start},
    {"variable_end_string", &Dialect::variable_end},
    {"comment_start_string", &Dialect::comment_start},
    {"comment_end_string", &Dialect::comment_end},
    {"line_statement_prefix", &Dialect::line_statement_prefix},
    {"line_comment_prefix", &Dialect::line_comment_prefix},
    {"newline_sequence", &Dialect::newline},
};

constexpr std::pair<std::string_view, bool Dialect::*> switches[] = {
    {"trim_blocks", &Dialect::trim_blocks},
    {"lstrip_blocks", &Dialect::lstrip_blocks},
    {"keep_trailing_newline", &Dialect::keep_trailing_newline},
};

/// A header's values are Python literals, so `true` is none of them.
Value read_literal(std::string_view name, std::string_view text) {
    const bool is_word = text == "True" || text == "False" || text == "None";
    if (is_word || text.starts_with('"') || text.starts_with('\'')) {
        Dialect plain;
        const Node body =
            parse(TemplateText(make_source("", std::string(text))), Form::condition, plain);
        if (const Node& literal = body[0][0]; literal.kind == Syntax::constant)
            return literal.value;
    }
    fail("{} needs True, False, None or quoted text, not {}", name, text);
}

}  // namespace

void Dialect::set(std::string_view name, const Value& value) {
    for (const auto& [known, member] : switches) {
        if (name != known) continue;
        if (!value.is_boolean()) fail("{} must be a boolean, not {}", name, type_name(value));
        this->*member = value.integer() != 0;
        return;
    }
    for (const auto& [known, member] : text_settings) {
        if (name != known) continue;
        const bool optional = name.ends_with("_prefix");
        if (optional && value.is_none()) return (this->*member).clear();
        if (!value.is_text()) fail("{} must be text, not {}", name, type_name(value));
        if (!optional && value.text().empty()) fail("{} must not be empty", name);
        this->*member = value.text();
        return;
    }
    fail("there is no template setting named '{}'", name);
}

size_t Dialect::apply_header(std::string_view text) {
    if (!text.starts_with(header_start)) return 0;
    const size_t end = text.find('\n');
    if (end == std::string_view::npos) fail("the #jinja2: line must end with a line break");
    const std::string_view line = text.substr(0, end);
    for (size_t start = header_start.size(); start <= end;) {
        const size_t stop = std::min(line.find(',', start), end);
        const std::string_view pair = line.substr(start, stop - start);
        const size_t colon = pair.find(':');
        if (colon == std::string_view::npos)
            fail("expected NAME: VALUE, not '{}'", strip_blanks(pair));
        const std::string_view name = strip_blanks(pair.substr(0, colon));
        set(name, read_literal(name, strip_blanks(pair.substr(colon + 1))));
        start = stop + 1;
    }
    return end + 1;
}

void Dialect::validate() const {
    if (block_start == variable_start || block_start == comment_start ||
        variable_start == comment_start) {
        fail("blocks, variables and comments must each start with a different string");
    }
    if (newline != "\n" && newline != "\r\n" && newline != "\r") {
        fail(R"(newline_sequence must be \n, \r\n or \r)");
    }
}

bool Dialect::may_be_template(std::string_view text) const {
    const auto holds = [&](const std::string& mark) {
        return !mark.empty() && text.find(mark) != std::string_view::npos;
    };
    return text.starts_with(header_start) || holds(variable_start) || holds(block_start) ||
           holds(comment_start) || holds(line_statement_prefix) || holds(line_comment_prefix);
}

}  // namespace host
