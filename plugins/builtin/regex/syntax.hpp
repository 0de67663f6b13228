// What patterns and replacements share: a cursor, and Python's escapes.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plugins/builtin/common/ascii.hpp"

namespace builtin {

/// A pattern's capturing groups. Their numbers start at 1.
struct Groups {
    std::optional<size_t> named(std::string_view name) const;
    /// By a name or by decimal digits.
    std::optional<size_t> find(std::string_view reference) const;

    size_t count = 0;
    std::vector<std::pair<std::string, size_t>> names;
};

/// Reads valid UTF-8.
class Cursor {
public:
    /// `what` names the text in errors.
    Cursor(std::string_view text, const char* what) : text_(text), rest_(text), what_(what) {}

    bool at_end() const { return rest_.empty(); }
    std::string_view rest() const { return rest_; }
    bool take(std::string_view expected) {
        if (!rest_.starts_with(expected)) return false;
        rest_.remove_prefix(expected.size());
        return true;
    }
    /// Throws `if_none` at the end.
    char32_t take_character(const char* if_none);
    std::string_view take_digits(size_t most = SIZE_MAX, char highest = '9');
    /// What stands before `terminator`, which is passed as well.
    std::string_view take_until(char terminator, const char* what);

    /// After a backslash: the code of an octal escape, if one follows. Outside a set of
    /// characters, \1 to \99 are groups instead.
    std::optional<char32_t> take_octal(bool in_set);

    [[noreturn]] void refuse(const std::string& problem) const;

private:
    std::string_view text_;
    std::string_view rest_;
    const char* what_;
};

/// The character that a backslash and this letter stand for, as in \n.
std::optional<char32_t> control_escape(char32_t letter);
void append_utf8(std::string& out, char32_t code);

}  // namespace builtin
