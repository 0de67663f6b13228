#include "host/check/system_calls.hpp"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <memory>

#include "host/support/error.hpp"

namespace host::check {
namespace {

// The clock and chance are allowed, since libraries use them for their own ends. A plugin whose
// answer depends on them is caught by comparing answers.
constexpr const char* harmless[] = {
    // Memory
    "brk", "mmap", "mmap2", "munmap", "mremap", "mprotect", "madvise", "mlock", "munlock",
    // Threads and signals
    "futex", "set_robust_list", "rseq", "membarrier", "sched_yield", "sched_getaffinity",
    "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "sigaltstack", "restart_syscall", "exit",
    "exit_group",
    // Facts about the process
    "getpid", "gettid", "getuid", "geteuid", "getgid", "getegid", "getrlimit", "prlimit64",
    "getrusage", "sysinfo", "uname",
    // Time and chance
    "clock_gettime", "clock_getres", "gettimeofday", "time", "nanosleep", "clock_nanosleep",
    "pause", "poll", "ppoll", "select", "pselect6", "getrandom",
    // The standard streams, which lead nowhere
    "read", "write", "writev", "fstat", "close"};

struct Effect {
    std::string_view words;
    std::string_view calls;
};

constexpr Effect effects[] = {
    {"opens a file", " open openat openat2 creat "},
    {"looks at a file",
     " stat lstat newfstatat statx access faccessat faccessat2 readlink readlinkat "},
    {"uses the network", " socket socketpair connect bind sendto sendmsg "},
    {"starts a process", " fork vfork clone execve execveat pipe pipe2 "},
};

void require(int result) {
    if (result < 0) fail("Cannot watch system calls: {}", std::strerror(-result));
}

}  // namespace

void trap_effects() {
    const std::unique_ptr<void, void (*)(scmp_filter_ctx)> filter(seccomp_init(SCMP_ACT_TRAP),
                                                                  seccomp_release);
    if (!filter) require(-ENOMEM);
    const auto allow_when = [&](int call, scmp_arg_cmp condition) {
        require(seccomp_rule_add_array(filter.get(), SCMP_ACT_ALLOW, call, 1, &condition));
    };
    for (const char* name : harmless) {
        require(
            seccomp_rule_add(filter.get(), SCMP_ACT_ALLOW, seccomp_syscall_resolve_name(name), 0));
    }
    allow_when(SCMP_SYS(clone), {0, SCMP_CMP_MASKED_EQ, CLONE_THREAD, CLONE_THREAD});
    allow_when(SCMP_SYS(newfstatat), {3, SCMP_CMP_EQ, AT_EMPTY_PATH, 0});  // fstat()
    allow_when(SCMP_SYS(tgkill),
               {0, SCMP_CMP_EQ, static_cast<scmp_datum_t>(getpid()), 0});  // abort()
    // A filter cannot read clone3's flags. Without it, the C library uses clone.
    require(seccomp_rule_add(filter.get(), SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(clone3), 0));
    require(seccomp_rule_add(filter.get(), SCMP_ACT_ERRNO(ENOTTY), SCMP_SYS(ioctl), 0));
#ifdef __SANITIZE_THREAD__  // its dlopen() asks this, even of a library that is loaded already
    require(seccomp_rule_add(filter.get(), SCMP_ACT_ERRNO(EINVAL), SCMP_SYS(readlink), 0));
#endif
    require(seccomp_load(filter.get()));
}

std::string describe_system_call(int number) {
    const std::unique_ptr<char, void (*)(void*)> known(
        seccomp_syscall_resolve_num_arch(SCMP_ARCH_NATIVE, number), std::free);
    const std::string name = known ? known.get() : std::to_string(number);
    for (const Effect& effect : effects) {
        if (effect.calls.find(' ' + name + ' ') != effect.calls.npos) {
            return fmt::format("{} ({})", effect.words, name);
        }
    }
    return fmt::format("makes the system call {}", name);
}

}  // namespace host::check
