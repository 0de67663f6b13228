#include "host/cli/extra_variables.hpp"

#include "host/cli/command.hpp"
#include "host/template/parse/literals.hpp"
#include "host/value/dict.hpp"
#include "host/value/yaml.hpp"

namespace host::cli {
namespace {

/// Where the first word ends: at white space that is outside quotes and template tags.
size_t word_end(std::string_view text) {
    char quote = 0;
    int open_tags = 0;
    for (size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        const std::string_view pair = text.substr(i, 2);
        if (c == '\\') {
            ++i;
        } else if (quote != 0) {
            if (c == quote) quote = 0;
        } else if (c == '"' || c == '\'') {
            quote = c;
        } else if (pair == "{{" || pair == "{%" || pair == "{#") {
            ++open_tags, ++i;
        } else if (open_tags > 0 && (pair == "}}" || pair == "%}" || pair == "#}")) {
            --open_tags, ++i;
        } else if (open_tags == 0 && (c == ' ' || c == '\n')) {
            return i;
        }
    }
    if (quote != 0 || open_tags > 0) throw UsageError("A quote or a tag in -e is never closed.");
    return text.size();
}

std::string_view unquoted(std::string_view text) {
    const bool is_quoted = text.size() > 1 && text.front() == text.back() &&
                           (text.front() == '"' || text.front() == '\'');
    return is_quoted ? text.substr(1, text.size() - 2) : text;
}

Value read_pairs(std::string_view rest) {
    Value variables = make_dict();
    while (!rest.empty()) {
        const std::string_view word = rest.substr(0, word_end(rest));
        rest.remove_prefix(std::min(word.size() + 1, rest.size()));
        if (word.empty()) continue;
        const size_t equals = word.find('=', 1);
        if (equals == std::string_view::npos) {
            // The word is not quoted back, as it may be part of a password.
            throw UsageError("-e takes NAME=VALUE pairs, JSON in braces, or @FILE.")
                .explain("Quote a value that has spaces: -e 'greeting=\"good morning\"'");
        }
        const std::string text = parsing::unescape_leniently(unquoted(word.substr(equals + 1)));
        variables.dict().set(word.substr(0, equals), trusted_text(text));
    }
    return variables;
}

}  // namespace

Value read_extra_variables(const std::string& argument, Evaluator& evaluator) {
    if (argument.starts_with('@')) return evaluator.read_variables_file(argument.substr(1));
    if (!argument.starts_with('{') && !argument.starts_with('[')) return read_pairs(argument);
    Value variables = read_variables(make_source("<-e>", argument));
    if (!variables.is_dict()) throw UsageError("-e needs a mapping of names to values.");
    return variables;
}

}  // namespace host::cli
