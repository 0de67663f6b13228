#include "plugins/builtin/regex/replacement.hpp"

namespace builtin {

Replacement::Replacement(std::string_view source, const Groups& groups) : source_(source) {
    for (Cursor in(source, "replacement"); !in.at_end();) {
        const std::string_view plain = in.rest().substr(0, in.rest().find('\\'));
        literal_ += plain;
        in.take(plain);
        if (in.take("\\")) read_escape(in, groups);
    }
}

void Replacement::read_escape(Cursor& in, const Groups& groups) {
    if (const auto code = in.take_octal(false)) return append_utf8(literal_, *code);
    const bool is_bracketed = in.take("g<");
    const std::string_view name =
        is_bracketed ? in.take_until('>', "a group's name") : in.take_digits(2);
    if (is_bracketed || !name.empty()) {
        const std::optional<size_t> group = groups.find(name);
        if (!group) in.refuse("the expression has no group '" + std::string(name) + "'");
        return references_.push_back({literal_.size(), *group});
    }
    const char32_t letter = in.take_character("a backslash at the end");
    if (const auto code = control_escape(letter)) return append_utf8(literal_, *code);
    if (is_ascii_letter(letter)) {
        in.refuse(std::string("unknown escape \\") + static_cast<char>(letter));
    }
    append_utf8(literal_ += '\\', letter);
}

}  // namespace builtin
