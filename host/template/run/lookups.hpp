// How a template calls a lookup plugin.
#pragma once

#include "host/value/value.hpp"

namespace host {

class Session;

/// query(name, terms..., errors='strict', options...): the plugin's list.
Value query(Session& session, const Arguments& arguments);
/// The same, but without `wantlist` it gives a lone item as it is, and joins texts with commas.
Value lookup(Session& session, const Arguments& arguments);

}  // namespace host
