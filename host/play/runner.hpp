// Runs a playbook of assertions on the controller. docs/playbooks.md has the rules.
#pragma once

#include "host/play/listeners.hpp"
#include "host/play/tags.hpp"

namespace host::play {

struct RunOptions {
    Variables extra_variables;
    TagChoice tags;
    int64_t verbosity = 0;
    /// When it is set, there is no stdout callback.
    Listeners::Recorder recorder;
};

/// The engine's finder must have the playbook's folder. Throws, before any task runs, for a
/// playbook that holds anything unsupported. False when a task or a callback fails.
bool run_playbook(const std::string& file, Engine& engine, const RunOptions& options);

}  // namespace host::play
