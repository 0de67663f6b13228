/* Where the chain of redirects in limits.cpp ends. */
#include <plugin_host/abi.h>

static bool same(ph_call* call, const ph_value* arguments, ph_value* result) {
    *result = arguments[0];
    return call != NULL;
}

PH_TABLE(FilterModule, {.name = "f101", .parameters = "_input", .function = same});
