// Reads Python plugins with Python's own `ast`, in one process that starts on first need.
#pragma once

#include <optional>

#include "host/ansible/python_process.hpp"
#include "host/discovery/python_inspector.hpp"
#include "host/value/value.hpp"

namespace host {

/// One thread uses it at a time.
class Inspector final : public PythonInspector {
public:
    /// What --python gave, or empty.
    explicit Inspector(std::string chosen_python) : chosen_(std::move(chosen_python)) {}

    const std::string& interpreter() override;
    const AnsibleInstallation& installation(Effort effort) override;
    std::vector<PythonNames> read_names(const PluginType& type,
                                        std::span<const std::string> files) override;
    Value read_constants(const std::string& file) override;

private:
    Value ask(std::initializer_list<Value> request);

    std::string chosen_;
    std::optional<std::string> interpreter_;
    std::optional<AnsibleInstallation> installation_;
    bool asked_for_installation_ = false;
    std::optional<PythonProcess> process_;
};

}  // namespace host
