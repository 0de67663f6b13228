#include "host/ansible/python_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <csignal>

#include "host/support/child_process.hpp"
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
    Pipe lifeline = make_pipe();
    const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
    child_ = spawn({.command = std::move(command),
                    .redirections = {{nothing.get(), STDIN_FILENO},
                                     {STDERR_FILENO, STDOUT_FILENO},
                                     {other_end.get(), 3},
                                     {lifeline.reading.get(), 4}},
                    .leads_own_group = true});
    if (child_ < 0) fail_with_errno("cannot start", interpreter_);
    kill_on_hangup(lifeline.reading, child_);
    lifeline_ = std::move(lifeline.writing);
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
    status_ = wait_for(child_);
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
