// Signals that would otherwise end the program in the middle of a write.
#pragma once

namespace host {

/// Holds Ctrl-C and its kin back, whichever thread they reach, so that they cannot leave a
/// temporary file behind. The program ends as soon as no thread has one of these.
class Uninterrupted {
public:
    Uninterrupted();
    Uninterrupted(const Uninterrupted&) = delete;
    ~Uninterrupted();

    /// Whether a signal is being held back. Long work asks, and gives up.
    static bool is_awaited();
};

/// Makes a write past `ulimit -f` fail as it does on a full disk, where it would end the program.
void survive_file_size_limit();

}  // namespace host
