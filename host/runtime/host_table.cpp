#include "host/runtime/host_table.hpp"

#include "host/runtime/caller.hpp"
#include "host/support/limits.hpp"
#include "host/value/access.hpp"
#include "host/value/arithmetic.hpp"
#include "host/value/compare.hpp"
#include "host/value/dict.hpp"
#include "host/value/json/json.hpp"
#include "host/value/list.hpp"
#include "host/value/methods.hpp"
#include "host/value/print.hpp"
#include "host/value/undefined.hpp"
#include "host/value/yaml/yaml.hpp"

namespace host {
namespace {

// ---- From the ABI's C types to ours, so that each service below is a plain function.

const Value& ours(const ph_value* value) { return Value::view(*value); }
std::string_view ours(ph_string string) { return {string.data, string.size}; }
Arguments ours(const ph_arguments* given) {
    return {{reinterpret_cast<const Value*>(given->positional), given->positional_count},
            {reinterpret_cast<const Pair*>(given->keywords), given->keyword_count}};
}

/// An item that the running plugin is about to see.
const Value& admitted(const Caller& caller, const Value& item) {
    if (item.is_undefined() && !caller.running().has(PH_ACCEPTS_UNDEFINED)) {
        throw_undefined(item);
    }
    return item;
}

const Value& require_dict(const Value& value) {
    if (!require_defined(value).is_dict()) fail("expected a dict, not {}", type_name(value));
    return value;
}

void require_type(ph_plugin_type type) {
    if (type > PH_LOOKUP) fail("only filters, tests and lookups can be called by name");
}

// ---- Failing

void fail_call(ph_call* call, ph_string message) {
    guarded(call, [&](Caller& caller) {
        caller.failure = std::make_exception_ptr(Error(std::string(ours(message))));
    });
}

void reject(ph_call* call, size_t parameter, const ph_value* got, ph_string expected) {
    guarded(call, [&](Caller& caller) {
        const Value& name = caller.running().signature.parameters().at(parameter).name;
        const Value& value = require_defined(ours(got));
        fail("{} must be {}, not {}", name.text() == "_input" ? "the input" : repr(name),
             ours(expected),
             value.is_integer() ? "the integer " + repr(value) : std::string(type_name(value)));
    });
}

void recover(ph_call* call, ph_value* cause) {
    answer(call, cause, [](Caller& caller) {
        try {
            if (caller.failure) std::rethrow_exception(std::exchange(caller.failure, nullptr));
            return Value();
        } catch (const UndefinedError& error) {
            return error.value();
        } catch (const std::exception& error) {
            return Value::of_text(error.what());
        }
    });
}

void warn(ph_call* call, ph_string message) {
    guarded(call, [&](Caller& caller) { caller.surroundings->warn(ours(message)); });
}

// ---- Making values

bool make_text(ph_call* call, ph_string text, ph_variant variant, ph_value* out) {
    return answer(call, out, [&](Caller&) {
        return variant == PH_MARKUP ? Value::of_markup(ours(text)) : Value::of_text(ours(text));
    });
}

bool make_bytes(ph_call* call, ph_string bytes, ph_value* out) {
    return answer(call, out, [&](Caller&) { return Value::of_bytes(ours(bytes)); });
}

bool make_integer(ph_call* call, ph_string digits, int base, ph_value* out) {
    return answer(call, out, [&](Caller&) { return parse_integer(ours(digits), base); });
}

bool make_undefined(ph_call* call, ph_string message, ph_value* out) {
    return answer(call, out, [&](Caller&) { return undefined_because(ours(message)); });
}

bool new_list(ph_call* call, const ph_value* items, size_t count, ph_variant variant,
              ph_value* out) {
    return answer(call, out, [&](Caller&) {
        check_list_size(count);
        // A range has its own representation, which a pack cannot make.
        return copy_list({reinterpret_cast<const Value*>(items), count},
                         variant == PH_RANGE ? PH_PLAIN : variant);
    });
}

bool new_dict(ph_call* call, size_t expected_size, ph_value* out) {
    return answer(call, out, [&](Caller&) {
        check_list_size(expected_size);
        return make_dict(expected_size);
    });
}

bool dict_set(ph_call* call, const ph_value* target, const ph_value* key, const ph_value* value) {
    return guarded(call, [&](Caller& caller) {
        Dict& dict = require_dict(ours(target)).dict();
        if (dict.frozen) fail("a plugin may change only a dict that it made");
        // The plugin may still hold what it is replacing.
        caller.keep(dict.set(ours(key), ours(value)));
    });
}

// ---- Reading values

bool length_of(ph_call* call, const ph_value* value, size_t* out) {
    return guarded(call, [&](Caller&) { *out = length(ours(value)); });
}

bool items(ph_call* call, const ph_value* value, const ph_value** first, size_t* count) {
    return guarded(call, [&](Caller& caller) {
        ph_value made{};
        if (!ours(value).is_list()) caller.give(elements(ours(value)), made);
        const std::span<const Value> all =
            ours(ours(value).is_list() ? value : &made).list().items();
        for (const Value& item : all) admitted(caller, item);
        *first = reinterpret_cast<const ph_value*>(all.data());
        *count = all.size();
    });
}

bool pairs(ph_call* call, const ph_value* dict, const ph_pair** first, size_t* count) {
    return guarded(call, [&](Caller& caller) {
        const std::span<const Pair> all = require_dict(ours(dict)).dict().pairs();
        for (const Pair& pair : all) admitted(caller, pair.value);
        *first = reinterpret_cast<const ph_pair*>(all.data());
        *count = all.size();
    });
}

/// The usual case of `find` and `subscript`: one key, in dict after dict of one shape. The dict
/// keeps its item alive, so nothing is counted.
[[gnu::always_inline]] inline bool lend_usual_item(const ph_call* call, const Value& owner,
                                                   const Value& key, ph_value& out) {
    const size_t position = static_cast<const Caller*>(call)->last_position;
    if (!owner.is_dict() || !owner.dict().has_at(position, key)) return false;
    const Value& item = owner.dict().slots()[position].value;
    if (item.kind() >= Kind::undefined) return false;
    item.lend(out);
    return true;
}

Value look_up(Caller& caller, const Value& owner, const Value& key,
              Value (*in_any_value)(const Value&, const Value&)) {
    const size_t position =
        owner.is_dict() && key.is_text() ? owner.dict().position(key) : Dict::missing;
    if (position == Dict::missing) return in_any_value(owner, key);
    return owner.dict().at(caller.last_position = position);
}

[[gnu::noinline]] bool find_any(ph_call* call, const Value& container, const Value& key,
                                ph_value* out) {
    return answer(call, out, [&](Caller& caller) {
        return admitted(caller, look_up(caller, require_defined(container), key, find_item));
    });
}

bool find(ph_call* call, const ph_value* container, const ph_value* key, ph_value* out) {
    return lend_usual_item(call, ours(container), ours(key), *out) ||
           find_any(call, ours(container), ours(key), out);
}

[[gnu::noinline]] bool subscript_any(ph_call* call, const Value& value, const Value& key,
                                     ph_value* out) {
    return answer(call, out,
                  [&](Caller& caller) { return look_up(caller, value, key, get_subscript); });
}

bool subscript(ph_call* call, const ph_value* value, const ph_value* key, ph_value* out) {
    return lend_usual_item(call, ours(value), ours(key), *out) ||
           subscript_any(call, ours(value), ours(key), out);
}

bool attribute(ph_call* call, const ph_value* value, const ph_value* name, ph_value* out) {
    return answer(call, out, [&](Caller&) { return get_attribute(ours(value), ours(name)); });
}

bool truth_of(ph_call* call, const ph_value* value, bool* out) {
    return guarded(call, [&](Caller&) { *out = truth(ours(value)); });
}

bool hash_of(ph_call* call, const ph_value* value, uint64_t* out) {
    return guarded(call, [&](Caller&) { *out = hash(ours(value)); });
}

bool operate(ph_call* call, ph_operator operation, const ph_value* a, const ph_value* b,
             ph_value* out) {
    return answer(call, out, [&](Caller&) {
        return operation <= PH_POWER ? calculate(operation, ours(a), ours(b))
                                     : Value::of_boolean(compare(operation, ours(a), ours(b)));
    });
}

/// An undefined value's repr is that of the name that is missing, or empty when there is no name.
Value missing_name(const Undefined& undefined) {
    const bool named = undefined.reason != Undefined::Reason::message;
    return Value::of_text(named ? repr(undefined.subject) : "");
}

bool print_as(ph_call* call, const ph_value* value, ph_print_style style, ph_value* out) {
    return answer(call, out, [&](Caller& caller) {
        if (style == PH_PRINT_TYPE_NAME) return Value::of_text(type_name(ours(value)));
        if (style == PH_PRINT_REPR && admitted(caller, ours(value)).is_undefined()) {
            return missing_name(as_undefined(ours(value)));
        }
        return Value::of_text(style == PH_PRINT_REPR ? repr(ours(value)) : str(ours(value)));
    });
}

bool call_method(ph_call* call, const ph_value* self, const ph_value* name,
                 const ph_arguments* arguments, ph_value* out) {
    return answer(call, out, [&](Caller&) {
        const Value& value = require_defined(ours(self));
        const Method* method = ours(name).is_text() ? find_method(value, ours(name)) : nullptr;
        if (method == nullptr) fail("{} has no method {}", type_name(value), repr(ours(name)));
        if (method->mutates) fail("a plugin may not change a value with {}()", method->name);
        return method->call(value, ours(arguments));
    });
}

bool encode(ph_call* call, ph_format format, const ph_value* value, const ph_value* options,
            ph_value* out) {
    return answer(call, out, [&](Caller&) {
        return Value::of_text(format == PH_JSON
                                  ? write_json(ours(value), JsonStyle::from_options(ours(options)))
                                  : write_yaml(ours(value), ours(options)));
    });
}

bool decode(ph_call* call, ph_format format, ph_string text, ph_value* out) {
    return answer(call, out, [&](Caller&) {
        if (format == PH_JSON) return read_json(ours(text));
        return format == PH_YAML ? read_yaml(ours(text)) : read_yaml_documents(ours(text));
    });
}

// ---- Asking the surroundings

bool find_plugin(ph_call* call, ph_plugin_type type, ph_string name, const ph_plugin** out) {
    return guarded(call, [&](Caller& caller) {
        require_type(type);
        const Plugin& plugin = caller.surroundings->find_plugin(type, ours(name));
        *out = reinterpret_cast<const ph_plugin*>(&plugin);
    });
}

bool call_plugin(ph_call* call, const ph_plugin* plugin, const ph_arguments* arguments,
                 ph_value* out) {
    return answer(call, out, [&](Caller& caller) {
        const bool takes_failures = caller.running().has(PH_ACCEPTS_UNDEFINED);
        Value result = capturing_errors(
            [&] { return caller.call(*reinterpret_cast<const Plugin*>(plugin), ours(arguments)); });
        if (is_failure(result) && !takes_failures) throw_undefined(result);
        return result;
    });
}

template <auto service, class... Given>
bool relay(ph_call* call, ph_value* out, Given... given) {
    return answer(call, out,
                  [&](Caller& caller) { return (caller.surroundings->*service)(ours(given)...); });
}

template <auto service>
bool relay_text(ph_call* call, ph_string text, ph_value* out) {
    return relay<service>(call, out, text);
}

bool variable_names(ph_call* call, ph_value* out) {
    return relay<&Surroundings::variable_names>(call, out);
}

bool render(ph_call* call, ph_string source, const ph_value* options, ph_value* out) {
    return relay<&Surroundings::render>(call, out, source, options);
}

bool load_variables(ph_call* call, ph_string source, ph_string file, ph_value* out) {
    return relay<&Surroundings::load_variables>(call, out, source, file);
}

}  // namespace

constinit const ph_host host_table = {
    .size = sizeof(ph_host),
    .major = PH_ABI_MAJOR,
    .minor = PH_ABI_MINOR,
    .fail = fail_call,
    .reject = reject,
    .recover = recover,
    .warn = warn,
    .make_text = make_text,
    .make_bytes = make_bytes,
    .make_integer = make_integer,
    .make_undefined = make_undefined,
    .make_list = new_list,
    .make_dict = new_dict,
    .dict_set = dict_set,
    .length = length_of,
    .items = items,
    .pairs = pairs,
    .find = find,
    .subscript = subscript,
    .attribute = attribute,
    .truth = truth_of,
    .hash = hash_of,
    .operate = operate,
    .print = print_as,
    .call_method = call_method,
    .encode = encode,
    .decode = decode,
    .find_plugin = find_plugin,
    .call_plugin = call_plugin,
    .variable = relay_text<&Surroundings::variable>,
    .variable_names = variable_names,
    .render = render,
    .setting = relay_text<&Surroundings::setting>,
    .load_variables = load_variables,
    .decrypt = relay_text<&Surroundings::decrypt>,
};

}  // namespace host
