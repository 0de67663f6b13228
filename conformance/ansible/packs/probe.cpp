// Plugins that show what reaches a pack, and that use each of the host's services.
#include <cstdio>
#include <plugin_host/pack.hpp>

namespace {

using namespace plugin_host;

std::string show(Value value) { return value.repr(); }

Value pick(Value container, Value key) { return container.find(key); }

/// Shares no container with its input, so that every item crosses both ways.
Value rebuild(Value value) {
    if (value.is_dict()) {
        DictBuilder copy;
        for (const auto& [key, item] : Dict(value).pairs()) copy.set(key, rebuild(item));
        return copy;
    }
    if (!value.is_list()) return value;
    std::vector<Value> items;
    for (const Value& item : value.items()) items.push_back(rebuild(item));
    return Value::list(items);
}

Value otherwise(Value value, Value fallback) { return value.is_undefined() ? fallback : value; }

Value refuse(std::string_view reason) { throw Error(std::string(reason)); }

std::string in_braces(std::string_view text) { return "{{ " + std::string(text) + " }}"; }

Value through(Value input, std::string_view filter) { return Plugin(PH_FILTER, filter)({input}); }

bool is_text(Value value) { return value.is_text(); }

Value ask_host(Rest terms, std::string_view service) {
    const Value subject = terms[0].str();
    const std::string_view text = subject.text();
    if (service == "render") {
        return Value::list({render(text, DictBuilder{{"variables", DictBuilder{{"n", 2}}}})});
    }
    if (service == "setting") return Value::list({setting(text)});
    if (service == "load") return Value::list({load_variables(text, "x.yml").find("wanted")});
    if (service == "decrypt") return Value::list({decrypt(text).repr()});
    if (service == "lookup") return Plugin(PH_LOOKUP, text)({terms[1]});
    if (service == "names") return Value::list({subject.operate(PH_IN, variable_names())});
    Value found = variable(text);
    for (const Value& key : terms.subspan(1)) found = found.find(key);
    return found.is_absent() ? Value::list({}) : Value::list({found});
}

void journal(std::string_view event, Dict data) {
    std::string line = "EVENT " + std::string(event);
    for (const char* key : {"task", "status", "item", "hosts"}) {
        if (const Value value = data.find(key); !value.is_absent()) line += ' ' + value.to_string();
    }
    std::puts(line.c_str());
    std::fflush(stdout);
}

}  // namespace

PLUGIN_HOST_FILTERS(filter<show>("show"), filter<show>("display"), filter<pick>("pick", arg("key")),
                    filter<rebuild>("rebuild"), filter<refuse>("refuse"),
                    filter<otherwise>("otherwise", arg("fallback")).accepts_undefined(),
                    filter<in_braces>("in_braces"), filter<in_braces>("it's\\\"odd"),
                    filter<through>("through", arg("filter")));
PLUGIN_HOST_TESTS(test<is_text>("text"));
PLUGIN_HOST_LOOKUPS(lookup<ask_host>("ask", arg("service") = "variable"));
PLUGIN_HOST_CALLBACKS(callback<journal>("journal"));
