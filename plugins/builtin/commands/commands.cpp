// The lookups that run a shell command.
#include <spawn.h>
#include <sys/wait.h>

#include <csignal>

#include "plugins/builtin/common/lookup_files.hpp"

namespace builtin {
namespace {

/// A shell in the playbook's folder, with nothing on its standard input.
class Shell {
public:
    Shell(const std::string& command, const OpenFile& output) {
        const std::string folder = base_folder();
        const char* const arguments[] = {"/bin/sh", "-c", command.c_str(), nullptr};
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, output.get(), STDOUT_FILENO);
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
        posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
        // The host may ignore SIGPIPE, and pipelines need it.
        sigset_t restored;
        sigemptyset(&restored);
        sigaddset(&restored, SIGPIPE);
        posix_spawnattr_t attributes;
        posix_spawnattr_init(&attributes);
        posix_spawnattr_setsigdefault(&attributes, &restored);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
        const int problem = posix_spawn(&process_, arguments[0], &actions, &attributes,
                                        const_cast<char* const*>(arguments), environ);
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&actions);
        errno = problem;
        if (problem != 0) fail_on_path("cannot start a shell in", folder);
    }
    Shell(const Shell&) = delete;
    ~Shell() {
        if (process_ != 0 && kill(process_, SIGKILL) == 0) wait();
    }

    /// Gives waitpid's status.
    int wait() {
        int status = -1;
        while (waitpid(process_, &status, 0) < 0 && errno == EINTR) {
        }
        process_ = 0;
        return status;
    }

private:
    pid_t process_ = 0;
};

std::string output_of(const std::string& command) {
    if (has_zero_byte(command)) throw Error("a command cannot hold a zero byte");
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) fail_on_path("cannot make a pipe for", command);
    const OpenFile reading(ends[0]);
    OpenFile writing(ends[1]);
    Shell shell(command, writing);
    writing.close();
    std::string output = reading.read_to_end(command);
    const int status = shell.wait();
    if (status == 0) return output;
    throw Error("the command " + Value(command).repr() +
                (WIFEXITED(status) ? " returned " + std::to_string(WEXITSTATUS(status))
                                   : " was ended by signal " + std::to_string(WTERMSIG(status))));
}

Values pipe(Rest terms) {
    Values outputs;
    for (const Value& term : terms) {
        const Value text =
            plugin_host::call_method(Value::bytes(output_of(term.to_string())), "decode");
        outputs.push_back(plugin_host::call_method(text, "rstrip"));
    }
    return outputs;
}

Values lines(Rest terms) {
    Values all;
    for (const Value& term : terms) {
        const bool is_wrapped = term.is_list() && term.length() == 1;
        const Value command = is_wrapped ? term.items().front() : term;
        const std::string output = output_of(std::string(term_text(command)));
        for (const std::string_view line : lines_of(output)) all.emplace_back(line);
    }
    return all;
}

}  // namespace

PLUGIN_HOST_LOOKUPS(lenient_lookup<lines>("lines"), lenient_lookup<pipe>("pipe"));

}  // namespace builtin
