// Hosts and their variables, from what `ansible-inventory --list` prints, with or without --export.
#pragma once

#include <boost/container/small_vector.hpp>

#include "host/template/variables.hpp"

namespace host {

/// Threads may share one. A host is known by its position in the group `all`.
class Inventory {
public:
    explicit Inventory(const Value& listing);

    /// A list.
    const Value& host_names() const { return host_names_; }
    /// Each group's name to its hosts' names, its children's included.
    const Value& groups() const { return groups_; }
    /// Its groups' variables, then its own, then inventory_hostname, group_names and groups.
    Variables variables_of(size_t host) const;

private:
    struct Layer {
        Value group_name;  ///< none for `all`
        Value variables;   ///< a dict, or none
    };

    Value host_names_;
    Value groups_;
    Value own_variables_;
    Value placeholders_;         ///< a dict in the shape of those that describe a host
    std::vector<Layer> layers_;  ///< from the lowest precedence to the highest
    std::vector<boost::container::small_vector<uint32_t, 4>> layers_of_host_;
};

}  // namespace host
