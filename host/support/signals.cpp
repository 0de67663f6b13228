#include "host/support/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <mutex>

namespace host {
namespace {

// Each side writes its own of these before it reads the other's, so one always sees the other.
std::atomic<int> holders = 0;
std::atomic<int> held_signal = 0;

thread_local int held_by_this_thread = 0;

/// Leaves a signal that is ignored, as under nohup, or that an embedding program handles.
void handle_if_default(int signal, void (*handler)(int)) {
    struct sigaction action {};
    if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler != SIG_DFL) return;
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    sigaction(signal, &action, nullptr);
}

void end_by(int signal) {
    std::signal(signal, SIG_DFL);
    kill(getpid(), signal);
}

void hold(int signal) {
    held_signal = signal;
    if (holders == 0) end_by(signal);
}

void release() {
    if (--holders == 0 && held_signal != 0) end_by(held_signal);
}

}  // namespace

Uninterrupted::Uninterrupted() {
    static std::once_flag installed;
    std::call_once(installed, [] {
        for (const int signal : {SIGINT, SIGTERM, SIGHUP}) handle_if_default(signal, hold);
    });
    ++holders;
    if (held_by_this_thread++ > 0 || held_signal == 0) return;
    release();
    while (true) pause();  // until the last holder ends the program
}

Uninterrupted::~Uninterrupted() {
    --held_by_this_thread;
    release();
}

bool Uninterrupted::is_awaited() { return held_signal != 0; }

// A handler, because child processes would inherit SIG_IGN.
void survive_file_size_limit() {
    handle_if_default(SIGXFSZ, [](int) {});
}

}  // namespace host
