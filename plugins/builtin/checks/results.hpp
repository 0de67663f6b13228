// Tests on the registered result of a task.
#pragma once

#include <plugin_host/convert.hpp>

namespace builtin {

using namespace plugin_host;

bool failed(const Dict& result);
bool succeeded(const Dict& result);
bool changed(const Dict& result);
bool skipped(const Dict& result);
bool unreachable(const Dict& result);
bool reachable(const Dict& result);
bool timed_out(const Dict& result);
bool started(const Dict& result);
bool finished(const Dict& result);

}  // namespace builtin
