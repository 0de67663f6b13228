/* The contract between plugin-host and a pack. This header is the specification.
 *
 * A pack is a shared library that exports one constant table for each type of plugin it provides:
 * FilterModule, TestModule, LookupModule or CallbackModule. It links against nothing of the host's.
 * The host reads the tables from the file's bytes, so they must be filled in at compile time.
 *
 * Versions. A pack loads when its major equals the host's and its minor is no newer. A minor
 * release only adds: kinds, flags, and members at the end of a struct.
 *
 * Ownership. The host owns every value. Whatever a plugin is given, or gets from the host, stays
 * valid until the plugin returns, and no longer. A plugin copies ph_value structs freely and never
 * frees one.
 *
 * Threads. A plugin may be called from several threads at once. A ph_call and its values belong to
 * the thread that was called.
 *
 * Failure. A host function that returns false has recorded why. The plugin then returns false, or
 * calls recover. Nothing may unwind out of a plugin. */
#ifndef PLUGIN_HOST_ABI_H
#define PLUGIN_HOST_ABI_H

/* NOLINTBEGIN(modernize-*, performance-enum-size): this is C */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { PH_ABI_MAJOR = 1, PH_ABI_MINOR = 0 };

/* ---- Values -------------------------------------------------------------------------------- */

enum ph_kind {
    PH_NONE = 0,
    PH_BOOLEAN,     /* as.integer is 0 or 1 */
    PH_INTEGER,     /* as.integer */
    PH_BIG_INTEGER, /* does not fit 64 bits: use print, make_integer and operate */
    PH_REAL,        /* as.real */
    PH_TEXT,        /* ph_string_of: UTF-8, in which a file's stray bytes pass through */
    PH_BYTES,       /* ph_string_of */
    PH_LIST,
    PH_DICT,      /* keeps insertion order */
    PH_DATE,      /* as.integer: microseconds from 1970-01-01 to that day's start */
    PH_DATETIME,  /* as.integer: the same, on the wall clock; extra: seconds east, or PH_NO_ZONE */
    PH_TIME,      /* as.integer: microseconds from midnight */
    PH_DURATION,  /* as.integer: microseconds */
    PH_UNDEFINED, /* seen only by a plugin with PH_ACCEPTS_UNDEFINED */
    PH_OMIT,      /* Ansible's `omit` */
    PH_OBJECT,    /* a macro, a namespace, a loop and the like */
    PH_ABSENT     /* no value: an optional argument that was left out, or a key that is missing */
};

/* Python types that behave as text, a list or a dict in most places. */
enum ph_variant {
    PH_PLAIN = 0,
    PH_MARKUP, /* text that is already escaped for HTML */
    PH_TUPLE,
    PH_RANGE,
    PH_SET,
    PH_DICT_KEYS,
    PH_DICT_VALUES,
    PH_DICT_ITEMS,
    PH_GROUP,     /* a tuple whose two items are also named `grouper` and `list` */
    PH_VARIABLES, /* a dict of variables, such as `hostvars` */
    PH_VAULT_TEXT /* seen only by a plugin with PH_TAKES_VAULT_TEXT */
};

enum { PH_SHORT_TEXT_MAX = 14, PH_STORED = 0xff, PH_NO_ZONE = INT32_MIN };

/* Sixteen bytes. To make a scalar, zero them and set `kind` and `as`.
 * Plain text of up to PH_SHORT_TEXT_MAX bytes lies in the struct's first bytes, padded with zeros.
 */
typedef struct ph_value {
    union {
        int64_t integer;
        double real;
        void* stored; /* the host's; the bytes of a text start PH_STORED_HEADER bytes into it */
    } as;
    int32_t extra;   /* the size of stored text or bytes */
    uint8_t variant; /* a ph_variant, when form is PH_STORED */
    uint8_t reserved;
    uint8_t form; /* PH_STORED, or the size of short text, or 0 */
    uint8_t kind; /* a ph_kind */
} ph_value;

enum { PH_STORED_HEADER = 8 };

typedef struct ph_pair {
    ph_value key;
    ph_value value;
} ph_pair;

/* Not terminated by a zero. */
typedef struct ph_string {
    const char* data;
    size_t size;
} ph_string;

/* The bytes of a PH_TEXT or PH_BYTES. They may lie in *value itself. */
static inline ph_string ph_string_of(const ph_value* value) {
    ph_string string = {(const char*)value, value->form};
    if (value->form == PH_STORED) {
        string.data = (const char*)value->as.stored + PH_STORED_HEADER;
        string.size = (size_t)value->extra;
    }
    return string;
}

typedef struct ph_arguments {
    const ph_value* positional;
    size_t positional_count;
    const ph_pair* keywords;
    size_t keyword_count;
} ph_arguments;

/* ---- The host's services ------------------------------------------------------------------- */

typedef struct ph_host ph_host;
typedef struct ph_plugin ph_plugin;

typedef struct ph_call {
    const ph_host* host;
} ph_call;

enum ph_plugin_type { PH_FILTER, PH_TEST, PH_LOOKUP, PH_CALLBACK };

/* Each means what it does in Python. The comparisons give a boolean. */
enum ph_operator {
    PH_ADD,
    PH_SUBTRACT,
    PH_MULTIPLY,
    PH_DIVIDE,
    PH_FLOOR_DIVIDE,
    PH_MODULO,
    PH_POWER,
    PH_EQUAL,
    PH_NOT_EQUAL,
    PH_LESS,
    PH_LESS_EQUAL,
    PH_GREATER,
    PH_GREATER_EQUAL,
    PH_IN,
    PH_IS /* the very same value */
};

enum ph_print_style { PH_PRINT_STR, PH_PRINT_REPR, PH_PRINT_TYPE_NAME };

enum ph_format {
    PH_JSON,
    PH_YAML,
    PH_YAML_DOCUMENTS /* decode only: a list with one item for each document */
};

/* Results come through the last parameter. This table only ever grows at its end. */
struct ph_host {
    uint32_t size; /* of this struct, in the host's version */
    uint16_t major;
    uint16_t minor;

    /* Records why the plugin is about to return false. The host adds the plugin's name. */
    void (*fail)(ph_call*, ph_string message);
    /* The same for a wrong argument, counted from 0. `expected` reads like "an integer". */
    void (*reject)(ph_call*, size_t parameter, const ph_value* got, ph_string expected);
    /* Takes back the last failure. Gives its message, or the undefined value that caused it. */
    void (*recover)(ph_call*, ph_value* cause);
    void (*warn)(ph_call*, ph_string message);

    /* These copy what they are given. */
    bool (*make_text)(ph_call*, ph_string text, enum ph_variant, ph_value*);
    bool (*make_bytes)(ph_call*, ph_string bytes, ph_value*);
    /* Python's int(digits, base), of any size. */
    bool (*make_integer)(ph_call*, ph_string digits, int base, ph_value*);
    /* `message` is the error for whoever uses the value. */
    bool (*make_undefined)(ph_call*, ph_string message, ph_value*);
    bool (*make_list)(ph_call*, const ph_value* items, size_t count, enum ph_variant, ph_value*);
    bool (*make_dict)(ph_call*, size_t expected_size, ph_value*);
    /* Only for a dict that this call made. Ends the life of what `pairs` gave for it. */
    bool (*dict_set)(ph_call*, const ph_value* dict, const ph_value* key, const ph_value* value);

    /* A variable's items may be templates, which are rendered when first read. Reading an item that
     * is undefined fails, unless the plugin has PH_ACCEPTS_UNDEFINED; the undefined value then
     * becomes the plugin's result. */
    bool (*length)(ph_call*, const ph_value*, size_t*);
    /* What a `for` loop would visit: a list's items, a dict's keys, a text's characters. */
    bool (*items)(ph_call*, const ph_value*, const ph_value** items, size_t* count);
    bool (*pairs)(ph_call*, const ph_value* dict, const ph_pair** pairs, size_t* count);
    /* One item of a dict by key, or of a list by index. PH_ABSENT when there is none. */
    bool (*find)(ph_call*, const ph_value* container, const ph_value* key, ph_value*);
    /* A template's value[key], which falls back on attributes. May give an undefined value. */
    bool (*subscript)(ph_call*, const ph_value*, const ph_value* key, ph_value*);
    /* An attribute or a method, never a dict's item. May give an undefined value. */
    bool (*attribute)(ph_call*, const ph_value*, const ph_value* name, ph_value*);

    bool (*truth)(ph_call*, const ph_value*, bool*);
    /* Equal values hash alike, lists and dicts included. */
    bool (*hash)(ph_call*, const ph_value*, uint64_t*);
    bool (*operate)(ph_call*, enum ph_operator, const ph_value*, const ph_value*, ph_value*);
    /* The repr of an undefined value, for a plugin that accepts one, is the name that is missing.
     */
    bool (*print)(ph_call*, const ph_value*, enum ph_print_style, ph_value* text);
    /* A method that templates can call, such as str.split, if it leaves `self` as it is. */
    bool (*call_method)(ph_call*, const ph_value* self, const ph_value* name, const ph_arguments*,
                        ph_value*);

    /* `options` is a dict with the keywords of the to_json or to_yaml filter, or none. */
    bool (*encode)(ph_call*, enum ph_format, const ph_value*, const ph_value* options, ph_value*);
    bool (*decode)(ph_call*, enum ph_format, ph_string text, ph_value*);

    /* Resolves a name as a template would. */
    bool (*find_plugin)(ph_call*, enum ph_plugin_type, ph_string name, const ph_plugin**);
    /* A filter's or test's input is the first positional argument. May give an undefined value. */
    bool (*call_plugin)(ph_call*, const ph_plugin*, const ph_arguments*, ph_value*);

    /* The caller's variable, rendered. PH_ABSENT when there is none. */
    bool (*variable)(ph_call*, ph_string name, ph_value*);
    bool (*variable_names)(ph_call*, ph_value* list);
    /* Renders text as a template file. `options` is none or a dict with any of: `file` (its path),
     * `variables` (a dict to add), `search_path` (folders for includes), and the settings that a
     * `#jinja2:` header takes. */
    bool (*render)(ph_call*, ph_string source, const ph_value* options, ph_value*);
    /* A setting by Ansible's name for it, such as DEFAULT_ROLES_PATH: a dict of `value` and
     * `origin`, or PH_ABSENT. */
    bool (*setting)(ph_call*, ph_string name, ph_value*);
    /* Reads the text of a vars file: its strings are rendered when read, as variables are. */
    bool (*load_variables)(ph_call*, ph_string source, ph_string file, ph_value*);
    /* Opens Ansible Vault text with the user's vault passwords. Gives bytes. */
    bool (*decrypt)(ph_call*, ph_string vault_text, ph_value*);
};

/* ---- Tables -------------------------------------------------------------------------------- */

/* Every plugin has this signature. `arguments` has one value for each of the entry's parameters.
 * A filter may give any value, a test gives a boolean and a lookup a list. A callback takes an
 * event's name and a dict. What a plugin gives is data: it is never rendered again. */
typedef bool (*ph_function)(ph_call* call, const ph_value* arguments, ph_value* result);

enum ph_flags {
    /* Uses files, the network, the clock or chance. Lookups and callbacks always count as impure.
     */
    PH_IMPURE = 1 << 0,
    /* Without this, an undefined argument skips the call and becomes its result. */
    PH_ACCEPTS_UNDEFINED = 1 << 1,
    /* Decrypts something. From then on, diagnostics withhold values. */
    PH_REVEALS_SECRETS = 1 << 2,
    /* A callback that owns standard output. A run has exactly one. */
    PH_WRITES_STDOUT = 1 << 3,
    /* An input that was written as `!vault` arrives undecrypted, with the variant PH_VAULT_TEXT. */
    PH_TAKES_VAULT_TEXT = 1 << 4
};

enum { PH_NAME_SIZE = 64, PH_PARAMETERS_SIZE = 432 };

typedef struct ph_entry {
    char name[PH_NAME_SIZE]; /* ends with a zero */
    /* Separated by commas, and ended by a zero: "_input, port=8080, label?, *rest, **options".
     *   name          required
     *   name=DEFAULT  DEFAULT is JSON
     *   name?         PH_ABSENT when left out
     *   *name         a tuple of the other positional arguments; later ones are by keyword only
     *   **name        a dict of the other keyword arguments
     * The host binds positions, keywords and defaults. A name with a leading _ is no keyword. */
    char parameters[PH_PARAMETERS_SIZE];
    uint32_t flags; /* ph_flags */
    uint32_t reserved;
    ph_function function;
} ph_entry;

/* A table is this header, followed by `count` entries. */
typedef struct ph_table_header {
    char magic[8];
    uint16_t major;
    uint16_t minor;
    uint32_t header_size;
    uint32_t entry_size;
    uint32_t count;
} ph_table_header;

#define PH_MAGIC "PH-PACK"
#define PH_TABLE_HEADER(count) \
    { PH_MAGIC, PH_ABI_MAJOR, PH_ABI_MINOR, sizeof(ph_table_header), sizeof(ph_entry), (count) }
#define PH_EXPORT __attribute__((visibility("default"), used))

/* In C:  PH_TABLE(FilterModule, {.name = "shout", .parameters = "_input", .function = shout}); */
#define PH_COUNT_ENTRIES(...) (sizeof((ph_entry[]){__VA_ARGS__}) / sizeof(ph_entry))
#define PH_TABLE(symbol, ...)                            \
    PH_EXPORT const struct {                             \
        ph_table_header header;                          \
        ph_entry entries[PH_COUNT_ENTRIES(__VA_ARGS__)]; \
    } symbol = {PH_TABLE_HEADER(PH_COUNT_ENTRIES(__VA_ARGS__)), {__VA_ARGS__}}

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, performance-enum-size) */

#endif
