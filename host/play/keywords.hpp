// Reads the keywords of a task, a block, a role or a play. Each function refuses what is malformed.
#pragma once

#include "host/play/playbook.hpp"

namespace host::play {

/// Takes an entry that a block passes on, such as `when`. False for any other.
bool read_shared_keyword(const Item::Entry& entry, Task& task);
/// Takes an entry that only a module's task can have, such as `loop`. False for any other.
bool read_task_keyword(const Item::Entry& entry, Task& task);
/// Takes an entry that names a module, with its arguments. False for any other.
bool read_module(const Item::Entry& entry, Task& task);

/// A dict of variables, or none.
Value read_variable_dict(const Item& item);
/// Throws unless it can name a variable.
void check_variable_name(std::string_view name);
/// Ansible's reading of yes, no, 1, 0 and the like. Throws for anything else but none.
bool as_flag(const Value& value, std::string_view keyword);
/// Takes text too, and none as 0.
double as_number(const Value& value, std::string_view keyword);

[[noreturn]] void refuse_unsupported(const Item::Entry& entry, std::string_view what);

}  // namespace host::play
