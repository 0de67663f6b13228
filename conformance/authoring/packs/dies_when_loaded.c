#include <plugin_host/abi.h>
#include <stdlib.h>

__attribute__((constructor)) static void die(void) { abort(); }

static bool never_called(ph_call* call, const ph_value* arguments, ph_value* result) {
    *result = arguments[0];
    return call != NULL;
}

PH_TABLE(FilterModule, {.name = "unreachable", .parameters = "_input", .function = never_called});
