#pragma once

#include "host/cli/workspace.hpp"

namespace host::cli {

/// Answers one JSON request a line, until standard input ends. docs/templates.md has the protocol.
void answer_batch(Workspace& workspace);

/// Throws for what JSON cannot hold: bytes, `omit` and numbers that are not finite.
std::string result_as_json(const Value& result, bool ascii_only);

}  // namespace host::cli
