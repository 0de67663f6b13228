/* Reads well, and cannot be loaded. */
#include <plugin_host/abi.h>

bool defined_nowhere(ph_call* call, const ph_value* arguments, ph_value* result);

PH_TABLE(FilterModule, {.name = "pick", .parameters = "_input", .function = defined_nowhere});
