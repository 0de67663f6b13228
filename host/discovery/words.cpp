#include "host/discovery/words.hpp"

#include <boost/algorithm/string/case_conv.hpp>

#include "host/value/text/unicode.hpp"

namespace host {

std::string_view strip_blanks(std::string_view text) {
    while (!text.empty() && is_space(character_at(text, 0))) {
        text.remove_prefix(character_end(text, 0));
    }
    while (!text.empty()) {
        const size_t last = character_start(text, text.size());
        if (!is_space(character_at(text, last))) break;
        text = text.substr(0, last);
    }
    return text;
}

std::string_view unquoted(std::string_view text) {
    const bool is_quoted =
        text.size() > 1 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
    return is_quoted ? text.substr(1, text.size() - 2) : text;
}

std::optional<bool> truth_of_word(std::string_view text) {
    const std::string word = boost::to_lower_copy(std::string(strip_blanks(text)));
    if (is_among(word, {"true", "yes", "on", "y", "t", "1"})) return true;
    if (is_among(word, {"false", "no", "off", "n", "f", "0"})) return false;
    return std::nullopt;
}

}  // namespace host
