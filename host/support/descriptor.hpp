#pragma once

#include <unistd.h>

#include <utility>

namespace host {

/// Owns a file descriptor. A negative one is none.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (number_ >= 0) close(number_);
    }

    explicit operator bool() const { return number_ >= 0; }
    int get() const { return number_; }
    int release() { return std::exchange(number_, -1); }

private:
    int number_;
};

struct Pipe {
    Descriptor reading;
    Descriptor writing;
};

/// Both ends close on exec.
Pipe make_pipe();

/// For a program's start. Without it, a file or pipe would take the number of a standard stream
/// that is closed, and get what is meant for that stream.
void reserve_standard_descriptors();

}  // namespace host
