#pragma once

#include "host/discovery/candidate.hpp"
#include "host/value/value.hpp"

namespace host {

/// How a template calls the plugin: "_input | to_haproxy_backend(port=8080)". A pack's table gives
/// the parameters; for Python, `doc` does. Empty for a type that templates do not call.
std::string usage_of(const Candidate& plugin, const Value& doc);

}  // namespace host
