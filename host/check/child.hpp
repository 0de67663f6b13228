// Runs a pack's code in a child process, and says how that ended.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "host/check/report.hpp"
#include "host/runtime/plugin.hpp"

namespace host::check {

bool is_pure(const Candidate& plugin);
PluginIdentity identity_of(const Candidate& plugin);
/// For a child only.
std::unique_ptr<Plugin> load_candidate(const Candidate& plugin);

/// The child's side.
class Channel {
public:
    explicit Channel(int descriptor) : descriptor_(descriptor) {}

    /// Each record also restarts the time limit.
    void send(std::string_view record) const;
    /// From here on, a system call that a pure function has no use for ends the child unmade.
    void forbid_effects() const;

private:
    int descriptor_;
};

struct Ending {
    enum class How : uint8_t { finished, failed, crashed, hung, forbidden };

    How how = How::finished;
    /// An Error's message, or words such as "crashes (SIGSEGV)" and "opens a file (openat)".
    std::string detail;
    std::vector<std::string> records;
    bool is_by_impure_code = false;  ///< the forbidden call was not a pure plugin's

    bool is_finished() const { return how == How::finished; }
    /// The rule that such an ending breaks.
    Rule rule() const;
    /// For a finding. `occasion` reads like "with port = null".
    std::string message(std::string_view occasion) const;
};

struct Confinement {
    std::string folder;  ///< the child's working directory
    int seconds;
};

/// The child has no standard streams, and nothing that it starts outlives it.
Ending run_in_child(const Confinement& confinement,
                    const std::function<void(const Channel&)>& work);

}  // namespace host::check
