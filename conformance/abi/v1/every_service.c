/* A lookup, built on the frozen header, whose result lists what each host service gave. */
#include "plugin_host/abi.h"

#define STRING(literal) ((ph_string){literal, sizeof(literal) - 1})
#define ASK(service, ...) \
    if (!call->host->service(call, __VA_ARGS__)) return false
#define NEXT (&answers->items[answers->count++])

typedef struct {
    ph_value items[32];
    size_t count;
} Answers;

static const ph_value none = {.kind = PH_NONE};

static ph_value integer(size_t number) {
    return (ph_value){.as.integer = (int64_t)number, .kind = PH_INTEGER};
}

static bool containers(ph_call* call, Answers* answers) {
    const ph_value seven = integer(7);
    ph_value key;
    ph_value dict;
    ASK(make_text, STRING("key"), PH_PLAIN, &key);
    ASK(make_dict, 1, &dict);
    ASK(dict_set, &dict, &key, &seven);

    const ph_value* items = NULL;
    const ph_pair* pairs = NULL;
    size_t count = 0;
    ASK(items, &dict, &items, &count);
    *NEXT = items[0];
    ASK(pairs, &dict, &pairs, &count);
    *NEXT = pairs[0].value;
    ASK(length, &key, &count);
    *NEXT = integer(count);
    ASK(find, &dict, &key, NEXT);
    ASK(subscript, &dict, &key, NEXT);
    ASK(encode, PH_JSON, &dict, &none, NEXT);
    ASK(decode, PH_YAML, STRING("[yes]"), NEXT);
    return true;
}

static bool scalars(ph_call* call, Answers* answers) {
    ph_value value;
    ph_value name;
    ASK(make_bytes, STRING("b"), &value);
    ASK(print, &value, PH_PRINT_REPR, NEXT);
    ASK(make_integer, STRING("ffffffffffffffff"), 16, &value);
    ASK(operate, PH_ADD, &value, &value, NEXT);
    ASK(make_text, STRING("denominator"), PH_PLAIN, &name);
    ASK(attribute, &value, &name, NEXT);
    ASK(make_text, STRING("upper"), PH_PLAIN, &name);
    ASK(call_method, &name, &name, &(ph_arguments){0}, NEXT);

    bool truth = false;
    ASK(truth, &name, &truth);
    *NEXT = integer(truth);
    const ph_value two[] = {integer(2), {.as.real = 2.0, .kind = PH_REAL}};
    uint64_t hashes[2];
    ASK(hash, &two[0], &hashes[0]);
    ASK(hash, &two[1], &hashes[1]);
    *NEXT = integer(hashes[0] == hashes[1]);
    ASK(make_undefined, STRING("missing"), &value);
    *NEXT = integer(value.kind == PH_UNDEFINED);
    return true;
}

static bool surroundings(ph_call* call, const ph_value* vault_text, Answers* answers) {
    const ph_plugin* filter = NULL;
    ph_value value;
    ph_value key;
    ASK(variable, STRING("word"), &value);
    ASK(find_plugin, PH_FILTER, STRING("upper"), &filter);
    ASK(call_plugin, filter, &(ph_arguments){.positional = &value, .positional_count = 1}, NEXT);
    ASK(render, STRING("<{{ word }}>"), &none, NEXT);
    ASK(make_text, STRING("word"), PH_PLAIN, &key);
    ASK(variable_names, &value);
    ASK(operate, PH_IN, &key, &value, NEXT);
    ASK(load_variables, STRING("word: '{{ 1 + 1 }}'"), STRING("v.yml"), &value);
    ASK(find, &value, &key, NEXT);
    ASK(setting, STRING("DEFAULT_HASH_BEHAVIOUR"), &value);
    ASK(make_text, STRING("value"), PH_PLAIN, &key);
    ASK(find, &value, &key, NEXT);
    ASK(decrypt, ph_string_of(vault_text), &value);
    ASK(print, &value, PH_PRINT_REPR, NEXT);
    return true;
}

static bool every_service(ph_call* call, const ph_value* arguments, ph_value* result) {
    const ph_host* host = call->host;
    if (arguments[0].kind != PH_TEXT) {
        host->reject(call, 0, &arguments[0], STRING("text"));
        return false;
    }
    Answers all = {.count = 0};
    Answers* answers = &all;
    *NEXT = integer(host->major == PH_ABI_MAJOR && host->size >= sizeof(ph_host));
    *NEXT = arguments[1];
    host->warn(call, STRING("a warning"));
    host->fail(call, STRING("taken back"));
    host->recover(call, NEXT);
    return containers(call, answers) && scalars(call, answers) &&
           surroundings(call, &arguments[0], answers) &&
           host->make_list(call, all.items, all.count, PH_PLAIN, result);
}

PH_TABLE(LookupModule,
         {.name = "every_service", .parameters = "sealed, port=80", .function = every_service});
