// The plugin_routing of a meta/runtime.yml.
#pragma once

#include <optional>

#include "host/discovery/plugin_type.hpp"
#include "host/value/value.hpp"

namespace host {

/// Each part is empty when the file does not give it.
struct Route {
    std::string redirect;     ///< a full name
    std::string deprecation;  ///< a whole message
    std::string tombstone;    ///< a whole message
};

class Routing {
public:
    /// A file that does not exist routes nothing. Throws when it is malformed.
    Routing(std::string collection, std::string file);

    const std::string& file() const { return file_; }
    /// `name` lacks the collection's.
    std::optional<Route> find(const PluginType& type, std::string_view name) const;

private:
    Value mapping_in(const Value& parent, std::string_view key) const;
    std::string notice(const Value& entry, std::string_view tense) const;

    std::string collection_;
    std::string file_;
    Value types_;
};

}  // namespace host
