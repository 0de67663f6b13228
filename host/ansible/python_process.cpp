#include "host/ansible/python_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <csignal>

#include "host/support/limits.hpp"

namespace host {
namespace {

/// Has the kernel kill the process group once the pipe's other end closes.
void kill_on_hangup(const Descriptor& pipe, pid_t group) {
    fcntl(pipe.get(), F_SETOWN, -group);
    fcntl(pipe.get(), F_SETSIG, SIGKILL);
    fcntl(pipe.get(), F_SETFL, O_ASYNC);
}

}  // namespace

PythonProcess::PythonProcess(std::vector<std::string> command) : interpreter_(command.front()) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        fail_with_errno("cannot start", interpreter_);
    }
    socket_ = Descriptor(ends[0]);
    const Descriptor other_end(ends[1]);
    if (pipe2(ends, O_CLOEXEC) != 0) fail_with_errno("cannot start", interpreter_);
    const Descriptor watched(ends[0]);
    lifeline_ = Descriptor(ends[1]);

    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, other_end.get(), 3);
    posix_spawn_file_actions_adddup2(&actions, watched.get(), 4);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error =
        posix_spawn(&child_, arguments[0], &actions, &attributes, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    errno = error;
    if (error != 0) fail_with_errno("cannot start", interpreter_);
    kill_on_hangup(watched, child_);
}

PythonProcess::~PythonProcess() { end(); }

/// The script ends when it has no more to read. It gets a moment to tidy up.
int PythonProcess::end() {
    if (child_ == 0) return status_;
    constexpr int patience_ms = 2000;
    shutdown(socket_.get(), SHUT_WR);
    pollfd closing{socket_.get(), POLLRDHUP, 0};
    TEMP_FAILURE_RETRY(poll(&closing, 1, patience_ms));
    kill(-child_, SIGKILL);
    TEMP_FAILURE_RETRY(waitpid(child_, &status_, 0));
    socket_ = Descriptor();
    child_ = 0;
    return status_;
}

void PythonProcess::fail_as_ended() {
    const int status = end();
    if (WIFSIGNALED(status)) fail("{} was ended by signal {}", interpreter_, WTERMSIG(status));
    fail("{} ended with status {}", interpreter_, WEXITSTATUS(status));
}

void PythonProcess::write_exactly(const void* bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        const ssize_t count = TEMP_FAILURE_RETRY(::send(
            socket_.get(), static_cast<const char*>(bytes) + done, size - done, MSG_NOSIGNAL));
        if (count < 0) fail_as_ended();
        done += static_cast<size_t>(count);
    }
}

void PythonProcess::read_exactly(void* bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        const ssize_t count =
            TEMP_FAILURE_RETRY(read(socket_.get(), static_cast<char*>(bytes) + done, size - done));
        if (count <= 0) fail_as_ended();
        done += static_cast<size_t>(count);
    }
}

void PythonProcess::send(std::string_view message) {
    const uint64_t size = message.size();
    write_exactly(&size, sizeof size);
    write_exactly(message.data(), message.size());
}

std::string PythonProcess::receive() {
    uint64_t size = 0;
    read_exactly(&size, sizeof size);
    check_text_size(size);
    std::string message(size, '\0');
    read_exactly(message.data(), message.size());
    return message;
}

}  // namespace host
