// The builtin callbacks. docs/playbooks.md lists the events.
#pragma once

#include "plugins/builtin/common/lookup_files.hpp"

namespace builtin {

void print_event(std::string_view event, Dict data);
void record_for_junit(std::string_view event, Dict data);

/// Control characters other than line feed and tab, and bytes that are not UTF-8, become escapes
/// such as \x1b. What is left is safe for a terminal, and allowed in XML.
std::string printable(std::string_view text);

/// With sorted keys, where they can be sorted.
std::string as_json(const Value& result, bool indented);

/// Empty when the event lacks the key.
std::string text_at(Dict data, std::string_view key);

}  // namespace builtin
