// Diagnostics, on standard error. Safe from any thread.
#pragma once

#include "host/support/error.hpp"

namespace host {

/// Control characters other than line feed and tab become escapes such as \x1b, so that text from
/// a file cannot drive the terminal.
std::string printable(std::string_view text);

/// "Origin: FILE:LINE:COLUMN", the source line and a caret.
std::string describe(const Place& place);
/// The message, each place and the help.
std::string describe(const Error& error);

void log_error(const Error& error);
/// A warning, note or deprecation is logged once, however often it is given.
void log_warning(std::string_view message);
void log_deprecation(std::string_view message);
void log_note(std::string_view message);
void log_trace(std::string_view message);

}  // namespace host
