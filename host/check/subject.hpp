// The packs under a path, and the faults that show in their bytes. No pack's code runs here.
#pragma once

#include "host/check/report.hpp"

namespace host::check {

struct Subject {
    std::vector<Candidate> plugins;  ///< those of packs that are fit to load
    std::vector<Collection> collections;
};

/// `path` is a pack, or a folder with packs at any depth. Throws when there is none.
Subject survey(const std::string& path, Report& report);

}  // namespace host::check
