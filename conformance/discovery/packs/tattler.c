/* Leaves the file `loaded` in the working directory as soon as it is loaded. */
#include <plugin_host/abi.h>
#include <stdio.h>

__attribute__((constructor)) static void tattle(void) {
    FILE* file = fopen("loaded", "w");
    if (file != NULL) fclose(file);
}

static bool same(ph_call* call, const ph_value* arguments, ph_value* result) {
    (void)call;
    *result = arguments[0];
    return true;
}

PH_TABLE(FilterModule, {.name = "tattle", .parameters = "_input", .function = same});
