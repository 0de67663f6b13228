/* Built without plugin_host_add_pack(), so nothing hides its helper. */
#include <plugin_host/abi.h>

bool leaked_helper(ph_call* call, const ph_value* arguments, ph_value* result) {
    *result = arguments[0];
    return call != NULL;
}

PH_TABLE(FilterModule, {.name = "upper", .parameters = "_input", .function = leaked_helper},
         {.name = "malformed", .parameters = "_input, a={", .function = leaked_helper});
