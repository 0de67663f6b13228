// What a search needs to know of Python. host/ansible implements it. No plugin is imported.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "host/discovery/plugin_type.hpp"
#include "host/value/value.hpp"

namespace host {

struct AnsibleInstallation {
    std::string package;                   ///< the folder of the `ansible` package; empty for none
    std::vector<std::string> import_path;  ///< Python's sys.path
};

/// What the source of a filter or test file says of its names.
struct PythonNames {
    enum class Certainty : uint8_t {
        complete,
        partial,  ///< only running the file would give them all
        broken,   ///< Ansible would skip the file
    };

    std::vector<std::string> names;
    Certainty certainty = Certainty::complete;
    std::string reason;  ///< unless complete; reads like "has no FilterModule"
};

class PythonInspector {
public:
    enum class Effort : uint8_t { look_at_folders, start_python };

    virtual ~PythonInspector() = default;

    /// The Python that has Ansible. Empty when none is known.
    virtual const std::string& interpreter() = 0;
    /// Starts Python only if that is allowed, and Ansible is not where installers usually put it.
    virtual const AnsibleInstallation& installation(Effort effort) = 0;
    /// One answer for each file.
    virtual std::vector<PythonNames> read_names(const PluginType& type,
                                                std::span<const std::string> files) = 0;
    /// A dict of the file's literals, such as DOCUMENTATION. A fragment's are in a dict of their
    /// own, under ModuleDocFragment. Throws an Error that names the file.
    virtual Value read_constants(const std::string& file) = 0;
};

}  // namespace host
