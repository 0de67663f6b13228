// For a program's main thread. A library that embeds the host leaves signals to its own program.
#pragma once

namespace host {

/// From here on, a plugin that crashes or calls exit() ends the process with status 1, after a line
/// that names it and its file. A crash anywhere else takes its usual course.
void report_plugin_crashes();
void stop_reporting_crashes();

}  // namespace host
