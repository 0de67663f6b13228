#pragma once

#include <plugin_host/abi.h>

namespace host {

/// The services that packs call. Each takes its ph_call to be a Caller.
extern const ph_host host_table;

}  // namespace host
