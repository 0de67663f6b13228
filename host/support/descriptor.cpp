#include "host/support/descriptor.hpp"

#include <fcntl.h>

#include "host/support/error.hpp"

namespace host {

Pipe make_pipe() {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) fail_with_errno("Cannot make", "a pipe");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

void reserve_standard_descriptors() {
    for (const int number : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        // open() gives the lowest free number, and O_PATH makes reads and writes go on failing.
        if (fcntl(number, F_GETFD) < 0) open("/dev/null", O_PATH);
    }
}

}  // namespace host
