// What stands behind `hostvars`.
#pragma once

#include <list>

#include "host/template/run/scope.hpp"

namespace host {

/// The stored form, which threads share.
class HostTable final : public Computed {
public:
    HostTable(Value host_names, std::function<Variables(size_t)> variables_of_host);
    Value compute(Scope& scope) const override;

    const Value names;
    const std::function<Variables(size_t)> variables_of;
};

/// One session's view of a HostTable. It outlasts an evaluation, and its cost there goes by the
/// hosts that were read, or a fleet would take quadratic time.
class HostScopes final : private Expander {
public:
    explicit HostScopes(Session& session) : session_(session) {}
    HostScopes(const HostScopes&) = delete;
    ~HostScopes() { forget_values(); }

    /// Gives a dict of each host's variables.
    Value open(const HostTable& table);
    /// That dict again, for a host's own templates.
    const Value& opened() const { return by_name_; }

    void end_evaluation() { is_in_use_ = false; }
    /// Each variable is worked out anew when it is next read.
    void forget_values();

private:
    struct OpenHost {
        OpenHost(Session& session, size_t place, Variables its);

        size_t position;
        Variables variables;
        Scope scope;
    };

    Value expand(const Value& deferred) override;

    Session& session_;
    Value table_;
    Value by_name_;
    std::list<OpenHost> open_hosts_;
    bool is_in_use_ = false;
};

}  // namespace host
