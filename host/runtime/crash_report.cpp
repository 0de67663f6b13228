#include "host/runtime/crash_report.hpp"

#include <unistd.h>

#include <cstdlib>

#include "host/runtime/caller.hpp"
#include "host/runtime/loader.hpp"

namespace host {
namespace {

struct Fault {
    int signal;
    std::string_view words;
    struct sigaction previous {};
};

Fault faults[] = {{SIGSEGV, "crashed (SIGSEGV, a bad memory access)"},
                  {SIGBUS, "crashed (SIGBUS, a bad memory access)"},
                  {SIGFPE, "crashed (SIGFPE, an arithmetic fault)"},
                  {SIGILL, "crashed (SIGILL, an illegal instruction)"},
                  {SIGTRAP, "crashed (SIGTRAP, a trap)"},
                  {SIGABRT, "crashed (SIGABRT, an abort)"}};
bool is_reporting = false;

/// Returns only when no plugin is to blame. Safe in a signal handler.
void end_if_in_plugin(std::string_view what_happened) {
    const PluginIdentity* loading = plugin_being_loaded();
    const Plugin* running = Caller::running_on_this_thread();
    if (!is_reporting || (loading == nullptr && running == nullptr)) return;
    const PluginIdentity& who = loading != nullptr ? *loading : running->identity;
    for (const std::string_view part : std::initializer_list<std::string_view>{
             "[ERROR]: The ", type_word(who.type), " plugin '", who.name, "' in ", who.file, " ",
             what_happened, loading != nullptr ? " while it was being loaded.\n" : ".\n"}) {
        if (write(STDERR_FILENO, part.data(), part.size()) < 0) break;
    }
    _exit(EXIT_FAILURE);
}

void on_fault(int signal) {
    for (const Fault& fault : faults) {
        if (fault.signal == signal) end_if_in_plugin(fault.words);
    }
    stop_reporting_crashes();
    raise(signal);
}

}  // namespace

SpareStack::SpareStack() {
    const stack_t stack{.ss_sp = bytes_, .ss_flags = 0, .ss_size = sizeof bytes_};
    sigaltstack(&stack, &previous_);
}

SpareStack::~SpareStack() { sigaltstack(&previous_, nullptr); }

void report_plugin_crashes() {
    static SpareStack spare_stack;
    struct sigaction action {};
    action.sa_handler = on_fault;
    action.sa_flags = SA_ONSTACK;
    for (Fault& fault : faults) sigaction(fault.signal, &action, &fault.previous);
    std::atexit([] { end_if_in_plugin("called exit()"); });
    is_reporting = true;
}

void stop_reporting_crashes() {
    if (!std::exchange(is_reporting, false)) return;
    for (const Fault& fault : faults) sigaction(fault.signal, &fault.previous, nullptr);
}

}  // namespace host
