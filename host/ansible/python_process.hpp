// A Python script of ours that answers messages.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "host/support/descriptor.hpp"

namespace host {

/// The script's descriptor 3 is a socket, on which each message follows its size in eight bytes.
/// It has no standard input, and what it prints goes to standard error. It dies with this
/// process, however that ends, and so does whatever it has started.
///
/// Each function throws an Error, which reads like "/usr/bin/python3 was ended by signal 11".
class PythonProcess {
public:
    /// `command` starts with the interpreter's path.
    explicit PythonProcess(std::vector<std::string> command);
    PythonProcess(const PythonProcess&) = delete;
    ~PythonProcess();

    void send(std::string_view message);
    std::string receive();

private:
    void write_exactly(const void* bytes, size_t size);
    void read_exactly(void* bytes, size_t size);
    [[noreturn]] void fail_as_ended();
    /// Gives its wait status.
    int end();

    std::string interpreter_;
    Descriptor socket_;
    Descriptor lifeline_;
    pid_t child_ = 0;
    int status_ = 0;
};

}  // namespace host
