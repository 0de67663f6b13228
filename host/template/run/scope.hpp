// One evaluation's view of a set of variables. It renders each when it is first read.
#pragma once

#include "host/template/variables.hpp"
#include "host/value/dict.hpp"

namespace host {

class Session;
class StoredText;

class Scope final : public Expander {
public:
    /// The variables must outlive the scope, and the scope every container that it gives.
    Scope(Session& owner, const Variables& given) : session(owner), variables(given) {}
    Scope(const Scope&) = delete;

    /// Absent when there is none. A failure is given as an undefined value.
    Value find(const Value& name);
    /// What a stored value stands for. Its items are worked out when they are read.
    Value open(const Value& stored);
    Value all_variables();

    Value expand(const Value& deferred) override;

    Session& session;
    const Variables& variables;
    bool is_of_host = false;  ///< stands behind hostvars[name]

private:
    Value open_container(Value container);
    Value work_out(const StoredText& stored);

    Dict known_{0};
    std::vector<const StoredText*> in_progress_;
};

}  // namespace host
