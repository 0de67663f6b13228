// The groups of what `ansible-inventory --list` prints.
#pragma once

#include "host/value/dict.hpp"

namespace host {

/// Hosts and groups go by numbers, in the order that they are first named. Group 0 is `all`.
class Listing {
public:
    struct Group {
        Value name;
        std::vector<uint32_t> own_hosts;
        std::vector<uint32_t> children;
        Value variables;  ///< a dict, or none
        size_t depth = 0;
        int64_t priority = 1;  ///< among the groups of its depth
    };

    /// Throws for what is no such listing.
    explicit Listing(const Value& document);

    const std::vector<Group>& groups() const { return groups_; }
    const Value& host_name(uint32_t host) const { return host_names_.slots()[host].key; }
    /// A dict of dicts by host name, or none.
    const Value& host_variables() const { return host_variables_; }
    /// Its children's too: breadth first, as Ansible lists them.
    std::vector<uint32_t> hosts_of(uint32_t group);

private:
    uint32_t group_named(const Value& name);
    void read_group(uint32_t group, const Value& body);
    void deepen(uint32_t group, size_t depth);

    Value host_variables_;
    Dict host_names_;
    Dict group_names_{0};
    std::vector<Group> groups_;
    // For each host and group, the last walk of hosts_of that met it.
    std::vector<uint32_t> host_walks_;
    std::vector<uint32_t> group_walks_;
    uint32_t walk_ = 0;
};

}  // namespace host
