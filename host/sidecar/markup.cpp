#include "host/sidecar/markup.hpp"

#include <algorithm>
#include <cctype>
#include <optional>

#include "host/support/log.hpp"

namespace host {
namespace {

/// The marks stand in for the style where there is no colour.
struct Macro {
    std::string_view name;
    Style style;
    std::string_view before;
    std::string_view after;
    bool has_escapes = false;
};

constexpr Macro macros[] = {
    {"B", Style::bold, "*", "*"},        {"I", Style::italic, "`", "`"},
    {"C", Style::code, "`", "'"},        {"E", Style::code, "`", "'", true},
    {"V", Style::code, "`", "'", true},  {"O", Style::code, "`", "'", true},
    {"RV", Style::code, "`", "'", true}, {"M", Style::code, "[", "]"},
    {"P", Style::code, "[[", "]]"},      {"U", Style::link, "", ""},
    {"L", Style::link, "<", ">"},        {"R", Style::italic, "", ""},
};

const Macro* find_macro(std::string_view name) {
    const Macro* found = std::find_if(std::begin(macros), std::end(macros),
                                      [&](const Macro& each) { return each.name == name; });
    return found == std::end(macros) ? nullptr : found;
}

/// Takes "(argument)" off the front of `text`, if it is closed.
std::optional<std::string> take_argument(std::string_view& text, const Macro& macro) {
    std::string argument;
    for (size_t i = 1; i < text.size(); ++i) {
        if (text[i] == ')') {
            text.remove_prefix(i + 1);
            return argument;
        }
        if (macro.has_escapes && text[i] == '\\' && i + 1 < text.size()) ++i;
        argument += text[i];
    }
    return std::nullopt;
}

/// O() and RV() may start with "PLUGIN#TYPE:" or "ignore:".
std::string_view without_owner(std::string_view reference) {
    const std::string_view name = reference.substr(0, reference.find('='));
    const size_t colon = name.find(':');
    const bool has_owner =
        name.starts_with("ignore:") || (colon != name.npos && name.find('#') < colon);
    return has_owner ? reference.substr(colon + 1) : reference;
}

std::string expand(const Macro& macro, std::string_view argument, const Terminal& terminal) {
    std::string label;
    if (macro.name == "L" && argument.find(',') != argument.npos) {
        label = std::string(argument.substr(0, argument.find(','))) + ' ';
        argument.remove_prefix(label.size());
        argument.remove_prefix(std::min(argument.find_first_not_of(' '), argument.size()));
    } else if (macro.name == "R") {
        argument = argument.substr(0, argument.find(','));
    } else if (macro.name == "P") {
        argument = argument.substr(0, argument.find('#'));
    } else if (macro.name == "O" || macro.name == "RV") {
        argument = without_owner(argument);
    }
    if (terminal.has_colour) return label + terminal.paint(macro.style, argument);
    return fmt::format("{}{}{}{}", label, macro.before, argument, macro.after);
}

bool is_word_byte(unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; }

}  // namespace

std::string render_markup(std::string_view text, const Terminal& terminal) {
    std::string safe = printable(text);
    std::replace_if(
        safe.begin(), safe.end(), [](char c) { return c == '\n' || c == '\t'; }, ' ');

    std::string out;
    std::string_view rest = safe;
    while (!rest.empty()) {
        const size_t size = std::find_if_not(rest.begin(), rest.end(), is_word_byte) - rest.begin();
        const std::string_view word = rest.substr(0, std::max<size_t>(size, 1));
        rest.remove_prefix(word.size());
        const Macro* macro = rest.starts_with('(') ? find_macro(word) : nullptr;
        if (macro == nullptr) {
            out += word == "HORIZONTALLINE" ? "-------------" : word;
        } else if (const auto argument = take_argument(rest, *macro)) {
            out += expand(*macro, *argument, terminal);
        } else {
            return out.append(word).append(rest);
        }
    }
    return out;
}

}  // namespace host
