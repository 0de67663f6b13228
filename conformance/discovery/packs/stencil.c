/* Tests write names and marks into copies of this. Each plugin gives its parameter's default, so a
 * result shows which copy ran. */
#include <plugin_host/abi.h>

static bool give_mark(ph_call* call, const ph_value* arguments, ph_value* result) {
    (void)call;
    *result = arguments[1];
    return true;
}

#define STENCIL(spelled) \
    { .name = (spelled), .parameters = "_input, mark=0", .function = give_mark }

PH_TABLE(FilterModule, STENCIL("filter_0"), STENCIL("filter_1"), STENCIL("filter_2"));
PH_TABLE(TestModule, STENCIL("test_0"));
PH_TABLE(LookupModule, STENCIL("lookup_0"));
PH_TABLE(CallbackModule, STENCIL("callback_0"));
