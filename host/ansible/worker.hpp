// Calls Python filters, tests and lookups, in one process that runs the user's own Ansible.
//
// The worker first sends plain text: why it cannot work, or nothing. Each later message is a list
// in the form of wire.hpp.
//
//     to it      ["call", TYPE, FILE, FULL_NAME, ARGUMENTS, KEYWORDS]
//                ["names", TYPE, FILE, FULL_NAME]
//     its reply  ["value", VALUE] or ["error", MESSAGE]
//
// Before it replies, it may ask ["variable", NAME] or ["variable_names"], and gets
// ["answer", VALUE]. Working out an answer may take further calls, which nest.
#pragma once

#include <memory>
#include <mutex>

#include "host/ansible/python_process.hpp"
#include "host/discovery/candidate.hpp"
#include "host/runtime/surroundings.hpp"

namespace host {

/// Threads may share one: their calls take turns. Python starts at the first call, and again at
/// the next one if it has died.
class Worker : public std::enable_shared_from_this<Worker> {
public:
    /// `chosen_python` is what --python gave. Either may be empty.
    static std::shared_ptr<Worker> make(std::string chosen_python, std::string playbook_dir) {
        return std::shared_ptr<Worker>(
            new Worker(std::move(chosen_python), std::move(playbook_dir)));
    }

    /// Starts nothing.
    std::unique_ptr<Plugin> plugin(const Candidate& candidate, PluginIdentity identity);
    /// Runs a filter or test file to learn all its names. Warns of a file that cannot be imported,
    /// and throws if Python cannot be asked.
    std::vector<std::string> names_in(const Candidate& file);

private:
    class PythonPlugin;

    Worker(std::string chosen_python, std::string playbook_dir)
        : chosen_python_(std::move(chosen_python)), playbook_dir_(std::move(playbook_dir)) {}

    Value request(const Value& message, const std::string& file, Surroundings* surroundings);
    std::shared_ptr<PythonProcess> start() const;

    const std::string chosen_python_;
    const std::string playbook_dir_;
    std::recursive_mutex turn_;
    std::shared_ptr<PythonProcess> process_;  ///< each request in progress holds it too
};

}  // namespace host
