#include "host/template/run/host_scopes.hpp"

#include "host/template/run/session.hpp"
#include "host/value/list.hpp"

namespace host {
namespace {

Value unread_host(size_t position) {
    return Value::scalar(Kind::deferred, static_cast<int64_t>(position));
}

}  // namespace

HostTable::HostTable(Value host_names, std::function<Variables(size_t)> variables_of_host)
    : names(std::move(host_names)), variables_of(std::move(variables_of_host)) {
    freeze(names);
}

Value HostTable::compute(Scope& scope) const { return scope.session.hosts.open(*this); }

HostScopes::OpenHost::OpenHost(Session& session, size_t place, Variables its)
    : position(place), variables(std::move(its)), scope(session, variables) {
    scope.is_of_host = true;
}

Value HostScopes::open(const HostTable& table) {
    if (!table_.is_stored() || table_.cell() != &table) {
        if (is_in_use_) fail("one evaluation cannot have two sets of hostvars");
        forget_values();
        table_ = Value::share(Kind::object, const_cast<HostTable*>(&table));
        const std::span<const Value> names = table.names.list().items();
        by_name_ = make_dict(names.size(), PH_VARIABLES);
        for (size_t i = 0; i < names.size(); ++i) by_name_.dict().set(names[i], unread_host(i));
        by_name_.dict().expand_with(this);
    }
    is_in_use_ = true;
    ++session_.untrusted_reads;
    return by_name_;
}

Value HostScopes::expand(const Value& deferred) {
    const auto position = static_cast<size_t>(deferred.integer());
    const auto& table = static_cast<const HostTable&>(table_.object());
    return open_hosts_.emplace_back(session_, position, table.variables_of(position))
        .scope.all_variables();
}

// This also breaks the cycle where a host's variable holds hostvars itself.
void HostScopes::forget_values() {
    if (open_hosts_.empty()) return;
    for (const OpenHost& host : open_hosts_) {
        by_name_.dict().slots()[host.position].value = unread_host(host.position);
    }
    by_name_.dict().expand_with(this);
    open_hosts_.clear();
}

}  // namespace host
