// From the program's arguments to an Invocation.
#pragma once

#include <optional>

#include "host/cli/command.hpp"

namespace host::cli {

/// `arguments` starts with the command's name. Gives nothing when it has answered --help.
/// Throws UsageError.
std::optional<Invocation> parse(const CommandRow& row, const Command& command,
                                std::span<char*> arguments);

}  // namespace host::cli
