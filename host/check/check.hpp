// Holds packs to the rules that docs/writing-packs.md lists. Their code runs only in children.
#pragma once

#include "host/check/report.hpp"

namespace host::check {

struct Options {
    bool runs_impure = false;  ///< the examples of plugins that are not declared pure
    int seconds = 5;           ///< for one call
    std::string against;       ///< a Python file to compare with, or empty
    std::string python;        ///< what --python gave
};

/// `path` is a pack, or a folder with packs at any depth. Throws when there is none.
Report check_packs(const std::string& path, const Options& options);

}  // namespace host::check
