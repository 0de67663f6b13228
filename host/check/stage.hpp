#pragma once

#include "host/check/subject.hpp"
#include "host/support/signals.hpp"

namespace host::check {

/// A temporary playbook folder, from which names find the plugin and its neighbours wherever they
/// lie. It holds only links, and whatever an example writes.
class Stage {
public:
    Stage(const Subject& subject, const Candidate& plugin);
    Stage(const Stage&) = delete;
    ~Stage();

    const std::string& folder() const { return folder_; }

private:
    void link(const std::string& target, const std::string& name) const;

    Uninterrupted until_removed_;
    std::string folder_;
};

}  // namespace host::check
