// The parts of a Python pattern that match one character, written for PCRE2.
#pragma once

#include "plugins/builtin/regex/syntax.hpp"

namespace builtin {

/// Matches just this character, in a set or outside one.
void write_literal(std::string& out, char32_t code);
/// Each starts after what its name says: a backslash, or the bracket that opens a set.
/// `ascii` is Python's flag (?a).
void translate_character_escape(Cursor& in, std::string& out, bool ascii);
void translate_set(Cursor& in, std::string& out, bool ascii);

}  // namespace builtin
