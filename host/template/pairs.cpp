#include "host/template/pairs.hpp"

#include "host/discovery/words.hpp"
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
            if (pair != "\\ " && pair != "\\\n") ++i;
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

}  // namespace

SplitWords split_pairs(std::string_view text) {
    SplitWords words;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, word_end(text));
        text.remove_prefix(std::min(word.size() + 1, text.size()));
        if (word == "\\") continue;  // it continues a line
        if (const size_t equals = word.find('=', 1); equals != std::string_view::npos) {
            const std::string value = parsing::unescape_leniently(word.substr(equals + 1));
            words.pairs.emplace_back(strip_blanks(word.substr(0, equals)),
                                     unquoted(strip_blanks(value)));
        } else {
            words.others.append(word) += ' ';
        }
    }
    words.others = std::string(strip_blanks(words.others));
    return words;
}

}  // namespace host
