/* A pack in plain C, on the bare ABI. */
#include <plugin_host/abi.h>
#include <string.h>

#define STRING(literal) ((ph_string){literal, sizeof(literal) - 1})

enum { LONGEST_DOMAIN = 253 };

/* "www.example.com" gives "com.example.www". */
static bool reverse_domain(ph_call* call, const ph_value* arguments, ph_value* result) {
    if (arguments[0].kind != PH_TEXT) {
        call->host->reject(call, 0, &arguments[0], STRING("text"));
        return false;
    }
    const ph_string name = ph_string_of(&arguments[0]);
    if (name.size > LONGEST_DOMAIN) {
        call->host->fail(call, STRING("a domain name has at most 253 bytes"));
        return false;
    }

    char reversed[LONGEST_DOMAIN];
    memset(reversed, '.', sizeof reversed);
    for (size_t start = 0, end = 0; end <= name.size; ++end) {
        if (end < name.size && name.data[end] != '.') continue;
        memcpy(reversed + name.size - end, name.data + start, end - start);
        start = end + 1;
    }
    return call->host->make_text(call, (ph_string){reversed, name.size}, PH_PLAIN, result);
}

PH_TABLE(FilterModule,
         {.name = "reverse_domain", .parameters = "_input", .function = reverse_domain});
