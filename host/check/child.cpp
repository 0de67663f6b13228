#include "host/check/child.hpp"

#include <fcntl.h>
#include <iconv.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/uio.h>
#include <sys/wait.h>

#include <csignal>
#include <cstring>
#include <ctime>

#include "host/check/system_calls.hpp"
#include "host/runtime/caller.hpp"
#include "host/runtime/crash_report.hpp"
#include "host/runtime/loader.hpp"
#include "host/support/child_process.hpp"
#include "host/support/descriptor.hpp"
#include "host/support/error.hpp"
#include "host/support/signals.hpp"

namespace host::check {
namespace {

using How = Ending::How;

/// What the child writes: this, then `size` bytes.
struct Frame {
    bool is_last = false;
    How how = How::finished;
    bool is_by_impure_code = false;
    int system_call = 0;
    uint32_t size = 0;
};

constexpr uint32_t largest_frame = 1U << 20U;

/// Safe in a signal handler.
void write_frame(int descriptor, Frame frame, std::string_view text) {
    frame.size = std::min<size_t>(text.size(), largest_frame);
    const iovec parts[] = {{&frame, sizeof frame}, {const_cast<char*>(text.data()), frame.size}};
    if (writev(descriptor, parts, std::size(parts)) < 0) _exit(EXIT_FAILURE);
}

int channel_of_this_child = -1;

void on_forbidden_call(int /*signal*/, siginfo_t* info, void* /*context*/) {
    const Plugin* plugin = Caller::running_on_this_thread();
    const bool is_impure = plugin == nullptr || plugin->has(PH_IMPURE);
    write_frame(channel_of_this_child, {true, How::forbidden, is_impure, info->si_syscall}, {});
    _exit(EXIT_SUCCESS);
}

void confine(const Confinement& confinement) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    stop_reporting_crashes();
    const Descriptor nowhere(open("/dev/null", O_RDWR));
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        dup2(nowhere.get(), stream);
    if (chdir(confinement.folder.c_str()) != 0) fail_with_errno("Cannot enter", confinement.folder);

    const rlimit no_core{};
    setrlimit(RLIMIT_CORE, &no_core);
#ifndef PLUGIN_HOST_SANITIZED  // a sanitizer reserves terabytes
    constexpr rlim_t most_memory = rlim_t{4} << 30U;
    const rlimit memory{most_memory, most_memory};
    setrlimit(RLIMIT_DATA, &memory);
#endif
    setenv("TZ", "UTC0", 1);  // examples then give the same everywhere
}

/// Libraries read files of their own when first used, which is no fault of the plugin's.
void settle_libraries() {
    tzset();
    setenv("OPENSSL_CONF", "", 1);
    for (const char* encoding : {"UTF-16", "UTF-32", "ISO-8859-1", "CP1252"}) {
        // NOLINTNEXTLINE(bugprone-unused-return-value): left open, which keeps its module loaded
        iconv_open(encoding, "UTF-8");
    }
}

[[noreturn]] void be_child(int descriptor, const Confinement& confinement,
                           const std::function<void(const Channel&)>& work) {
    try {
        confine(confinement);
        work(Channel(descriptor));
        write_frame(descriptor, {true, How::finished}, {});
    } catch (const std::exception& error) {
        write_frame(descriptor, {true, How::failed}, error.what());
    } catch (...) {
        write_frame(descriptor, {true, How::failed},
                    "something that is no std::exception was thrown");
    }
    _exit(EXIT_SUCCESS);
}

/// Gives `finished` once all is read, `hung` after a silence, and `crashed` when the pipe closes.
How receive(int descriptor, void* buffer, size_t size, int seconds) {
    for (char* next = static_cast<char*>(buffer); size > 0;) {
        pollfd waiting{descriptor, POLLIN, 0};
        if (Uninterrupted::is_awaited() || poll(&waiting, 1, seconds * 1000) <= 0) return How::hung;
        const ssize_t count = read(descriptor, next, size);
        if (count <= 0) return How::crashed;
        next += count;
        size -= count;
    }
    return How::finished;
}

Ending listen(int descriptor, int seconds) {
    Ending ending;
    for (Frame frame; !frame.is_last;) {
        ending.how = receive(descriptor, &frame, sizeof frame, seconds);
        if (!ending.is_finished()) break;
        std::string text(std::min(frame.size, largest_frame), '\0');
        ending.how = receive(descriptor, text.data(), text.size(), seconds);
        if (!ending.is_finished()) break;

        ending.how = frame.how;
        if (!frame.is_last) {
            ending.records.push_back(std::move(text));
        } else if (frame.how == How::forbidden) {
            ending.detail = describe_system_call(frame.system_call);
            ending.is_by_impure_code = frame.is_by_impure_code;
        } else {
            ending.detail = std::move(text);
        }
    }
    return ending;
}

}  // namespace

bool is_pure(const Candidate& plugin) {
    const bool may_be =
        *plugin.type == plugin_type(PH_FILTER) || *plugin.type == plugin_type(PH_TEST);
    return may_be && (plugin.flags & PH_IMPURE) == 0;
}

PluginIdentity identity_of(const Candidate& plugin) {
    const auto type = static_cast<ph_plugin_type>(plugin.type - pack_types().data());
    return {type, plugin.name, plugin.file};
}

std::unique_ptr<Plugin> load_candidate(const Candidate& plugin) {
    return load_plugin(identity_of(plugin), plugin.name);
}

void Channel::send(std::string_view record) const { write_frame(descriptor_, {}, record); }

void Channel::forbid_effects() const {
    settle_libraries();
    channel_of_this_child = descriptor_;
    struct sigaction action {};
    action.sa_sigaction = on_forbidden_call;
    action.sa_flags = SA_SIGINFO;
    sigaction(SIGSYS, &action, nullptr);
    trap_effects();
}

Rule Ending::rule() const {
    switch (how) {
        case How::crashed: return Rule::crash;
        case How::hung: return Rule::hang;
        case How::forbidden: return Rule::purity;
        default: return Rule::load;
    }
}

std::string Ending::message(std::string_view occasion) const {
    if (how == How::failed) return detail;
    const char* lead = how == How::forbidden ? "it is declared pure, but" : "it";
    return fmt::format("{} {} {}", lead, detail, occasion);
}

Ending run_in_child(const Confinement& confinement,
                    const std::function<void(const Channel&)>& work) {
    Pipe pipe = make_pipe();
    const pid_t child = fork();
    if (child < 0) fail_with_errno("Cannot start", "a child process");
    if (child == 0) be_child(pipe.writing.get(), confinement, work);
    setpgid(child, child);
    pipe.writing = Descriptor();

    Ending ending = listen(pipe.reading.get(), confinement.seconds);
    kill(-child, SIGKILL);
    const int status = wait_for(child);
    if (Uninterrupted::is_awaited()) fail("The check was interrupted.");
    if (ending.how == How::hung) {
        ending.detail = fmt::format("hangs (no answer in {} s)", confinement.seconds);
    } else if (ending.how == How::crashed && WIFEXITED(status)) {
        ending.detail = fmt::format("ends the process (status {})", WEXITSTATUS(status));
    } else if (ending.how == How::crashed && WTERMSIG(status) == SIGSYS) {
        // The C library blocks every signal while it spawns, so the handler could not run.
        ending.how = How::forbidden;
        ending.detail = "starts a process";
    } else if (ending.how == How::crashed) {
        ending.detail = fmt::format("crashes ({})", strsignal(WTERMSIG(status)));
    }
    return ending;
}

}  // namespace host::check
