// Which system calls a pure plugin may make.
#pragma once

#include <string>

namespace host::check {

/// For the rest of this process, any other call raises SIGSYS and is not carried out.
void trap_effects();

/// Reads like "opens a file (openat)".
std::string describe_system_call(int number);

}  // namespace host::check
