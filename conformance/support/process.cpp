#include <sys/mman.h>
#include <sys/wait.h>

#include "conformance/support/harness.hpp"
#include "host/support/child_process.hpp"
#include "host/support/descriptor.hpp"
#include "host/support/error.hpp"
#include "host/support/files.hpp"

namespace conformance {
namespace {

/// A file in memory. Unlike a pipe it never fills, so neither side waits for the other.
class Stream {
public:
    explicit Stream(std::string_view content = {}) : file_(memfd_create("stream", MFD_CLOEXEC)) {
        if (pwrite(file_.get(), content.data(), content.size(), 0) < 0) {
            host::fail_with_errno("cannot fill", "a stream");
        }
    }
    void become(int number) const { dup2(file_.get(), number); }
    std::string content() const {
        return host::read_file("/proc/self/fd/" + std::to_string(file_.get()));
    }

private:
    host::Descriptor file_;
};

std::vector<char*> pointers_to(const Words& words) {
    std::vector<char*> pointers;
    for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

Words assignments(Environment chosen, const Environment& fallback) {
    chosen.insert(fallback.begin(), fallback.end());
    Words words;
    for (const auto& [name, value] : chosen) words.push_back(fmt::format("{}={}", name, value));
    return words;
}

}  // namespace

Outcome Sandbox::run(const Words& command, const RunOptions& options) const {
    const Words variables = assignments(options.environment, environment);
    const std::vector<char*> argv = pointers_to(command);
    const std::vector<char*> envp = pointers_to(variables);
    const std::string directory = path(options.directory);
    const Stream in(options.input);
    const Stream out;
    const Stream err;

    const pid_t child = fork();
    if (child < 0) host::fail_with_errno("cannot start", command[0]);
    if (child == 0) {
        in.become(STDIN_FILENO);
        out.become(STDOUT_FILENO);
        err.become(STDERR_FILENO);
        alarm(options.timeout_seconds);  // outlives the exec, and ends a program that hangs
        if (chdir(directory.c_str()) == 0) execvpe(argv[0], argv.data(), envp.data());
        _exit(127);
    }
    const int status = host::wait_for(child);
    Outcome done{WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out.content(),
                 err.content()};
    // A sanitizer ends a program with status 1, which a test could take for a proper refusal.
    if (contains(done.err, "Sanitizer: ") || contains(done.err, ": runtime error: ")) {
        FAIL_CHECK(done.err);
    }
    return done;
}

Outcome Sandbox::host(Words arguments, const RunOptions& options) const {
    arguments.insert(arguments.begin(), build_path("bin/plugin-host"));
    return run(arguments, options);
}

bool Sandbox::has_program(const std::string& name) const {
    return run({"sh", "-c", "command -v \"$0\"", name}).status == 0;
}

}  // namespace conformance
