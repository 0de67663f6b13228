#include "host/template/pairs.hpp"

#include "host/support/error.hpp"
#include "host/template/parse/literals.hpp"

namespace host {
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
    if (quote != 0 || open_tags > 0) fail("A quote or a tag is never closed.");
    return text.size();
}

std::string_view unquoted(std::string_view text) {
    const bool is_quoted = text.size() > 1 && text.front() == text.back() &&
                           (text.front() == '"' || text.front() == '\'');
    return is_quoted ? text.substr(1, text.size() - 2) : text;
}

}  // namespace

std::vector<std::pair<std::string, std::string>> split_pairs(std::string_view text) {
    std::vector<std::pair<std::string, std::string>> pairs;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, word_end(text));
        text.remove_prefix(std::min(word.size() + 1, text.size()));
        if (word.empty()) continue;
        const size_t equals = word.find('=', 1);
        // The word is not quoted back, as it may be part of a password.
        if (equals == std::string_view::npos) fail("A word is not of the form NAME=VALUE.");
        pairs.emplace_back(word.substr(0, equals),
                           parsing::unescape_leniently(unquoted(word.substr(equals + 1))));
    }
    return pairs;
}

}  // namespace host
