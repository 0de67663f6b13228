// Compares pure plugins with their namesakes in a Python file, to help a port.
#pragma once

#include <map>

#include "host/check/child.hpp"
#include "host/check/samples.hpp"

namespace host::check {

struct Calls {
    std::vector<Call> examples;
    std::vector<Call> generated;
};

class Original {
public:
    /// `python` is what --python gave, or empty.
    Original(const std::string& file, std::string python);

    bool has_namesake(const Candidate& plugin);
    /// Tries `calls` and edits of them, in a child.
    /// Reports the smallest call that it finds for each kind of difference.
    void compare(const Candidate& plugin, const Calls& calls, Confinement confinement,
                 Report& report) const;

private:
    Candidate namesake_of(const Candidate& plugin) const;

    std::string file_;
    std::string python_;
    std::map<const PluginType*, std::vector<std::string>> names_;
};

}  // namespace host::check
