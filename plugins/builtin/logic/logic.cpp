// Filters that choose between values.
#include <plugin_host/pack.hpp>

namespace builtin {
namespace {

using namespace plugin_host;

Value or_default(const Value& input, const Value& fallback, bool replace_false) {
    return input.is_undefined() || (replace_false && !input.truth()) ? fallback : input;
}

Value mandatory(const Value& input, const Value& message) {
    if (!input.is_undefined()) return input;
    if (!message.is_none()) throw Error(message.to_string());
    const std::string name = input.repr();
    throw Error("Mandatory variable " + name + (name.empty() ? "" : " ") + "not defined.");
}

Value ternary(const Value& input, const Value& if_true, const Value& if_false,
              const Value& if_none) {
    if (input.is_none() && !if_none.is_none()) return if_none;
    return input.truth() ? if_true : if_false;
}

bool to_bool(const Value& input) {
    if (input.is_boolean()) return input.truth();
    if (!input.is_text()) return input == 1;
    const Value word = call_method(input, "lower");
    return word == "true" || word == "yes" || word == "on" || word == "1";
}

std::string type_debug(const Value& input) { return input.type_name(); }

constexpr Entry default_filter =
    filter<or_default>("default", arg("default_value") = "", arg("boolean") = false)
        .accepts_undefined();

}  // namespace
}  // namespace builtin

using namespace builtin;

PLUGIN_HOST_FILTERS(default_filter, default_filter.named("d"),
                    filter<mandatory>("mandatory", arg("msg") = none).accepts_undefined(),
                    filter<ternary>("ternary", arg("true_val"), arg("false_val"),
                                    arg("none_val") = none)
                        .accepts_undefined(),
                    filter<to_bool>("bool"), filter<type_debug>("type_debug").accepts_undefined());
