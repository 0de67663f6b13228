// For a program. A library that embeds the host leaves signals to its own program.
#pragma once

#include <csignal>

namespace host {

/// From here on, a plugin that crashes or calls exit() ends the process with status 1, after a line
/// that names it and its file. A crash anywhere else takes its usual course.
void report_plugin_crashes();
void stop_reporting_crashes();

/// Room for that report after this thread's own stack has overflowed. The thread that called
/// `report_plugin_crashes` has one already; each other that calls plugins needs its own.
class SpareStack {
public:
    SpareStack();
    SpareStack(const SpareStack&) = delete;
    ~SpareStack();

private:
    char bytes_[size_t{64} << 10U];
    stack_t previous_{};
};

}  // namespace host
