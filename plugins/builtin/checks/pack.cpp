// Tests on a value's type, truth and contents, on versions and on task results.
#include <cmath>
#include <functional>
#include <plugin_host/pack.hpp>

#include "plugins/builtin/checks/results.hpp"
#include "plugins/builtin/checks/version.hpp"
#include "plugins/builtin/common/kinds.hpp"
#include "plugins/builtin/common/value_set.hpp"

namespace builtin {
namespace {

template <ph_kind... kinds>
bool has_kind(const Value& input) {
    return ((input.kind() == kinds) || ...);
}

template <bool wanted>
bool is_exactly(const Value& input) {
    return input.is_boolean() && input.truth() == wanted;
}

bool is_undefined(const Value& input) { return input.is_undefined() || is_missing_else(input); }
bool is_defined(const Value& input) { return !is_undefined(input); }

bool is_sequence(const Value& input) {
    return has_kind<PH_TEXT, PH_BYTES, PH_DICT>(input) || is_ordered_list(input) ||
           is_missing_else(input);
}

bool is_iterable(const Value& input) {
    return input.is_list() || is_sequence(input) ||
           (input.kind() == PH_OBJECT && input.type_name() == "LoopContext");
}

bool is_callable(const Value& input) {
    if (input.kind() != PH_OBJECT) return false;
    const std::string type = input.type_name();
    return type != "Namespace" && type != "Cycler" && type != "TemplateModule";
}

bool is_nan(const Value& input) {
    return input.is_number() && std::isnan(as<double>(input, "the input"));
}

template <ph_operator operation>
Value compares(const Value& input, const Value& other) {
    return input.operate(operation, other);
}

Value contains(const Value& input, const Value& item) { return item.operate(PH_IN, input); }

bool is_divisible(const Value& input, const Value& divisor) {
    return input.operate(PH_MODULO, divisor) == 0;
}
bool is_even(const Value& input) { return is_divisible(input, 2); }
bool is_odd(const Value& input) { return input.operate(PH_MODULO, 2) == 1; }

bool is_word_for_no(const Value& input) {
    if (!input.is_text() && !input.is_bytes()) return false;
    const Value word = call_method(call_method(input.text(), "strip"), "lower");
    constexpr std::string_view words[] = {"false", "f", "no", "n", "off", "0"};
    return std::find(std::begin(words), std::end(words), word.text()) != std::end(words);
}

bool is_truthy(const Value& input, Truthy read_words) {
    return input.truth() && !(read_words && is_word_for_no(input));
}
bool is_falsy(const Value& input, Truthy read_words) { return !is_truthy(input, read_words); }

bool all_true(const Iterable& items) {
    return std::all_of(items.begin(), items.end(), std::mem_fn(&Value::truth));
}
bool any_true(const Iterable& items) {
    return std::any_of(items.begin(), items.end(), std::mem_fn(&Value::truth));
}

void require_hashable(const Value& value) {
    if (!is_hashable(value))
        throw Error("a " + value.type_name() + " cannot be looked up in a set");
}

bool is_subset(const Iterable& part, const Iterable& whole) {
    std::for_each(part.begin(), part.end(), require_hashable);
    std::for_each(whole.begin(), whole.end(), require_hashable);
    const ValueSet members(whole);
    return std::all_of(part.begin(), part.end(),
                       [&](const Value& item) { return members.contains(item); });
}
bool is_superset(const Iterable& whole, const Iterable& part) { return is_subset(part, whole); }

template <ph_plugin_type type>
bool names_plugin(const Value& name) {
    require_hashable(name);
    if (!name.is_text()) return true;  // as in Ansible
    try {
        const Plugin found(type, name.text());
        return true;
    } catch (const HostFailure&) {
        recover();
        return false;
    }
}

template <ph_operator operation>
consteval Entry comparison(std::string_view name) {
    return test<compares<operation>>(name, arg("_other"));
}

constexpr Entry version = test<compare_versions>("version", arg("version"), arg("operator") = "eq",
                                                 arg("strict") = none, arg("version_type") = none);

}  // namespace
}  // namespace builtin

using namespace builtin;

PLUGIN_HOST_TESTS(
    test<is_defined>("defined").accepts_undefined(),
    test<is_undefined>("undefined").accepts_undefined(), test<has_kind<PH_NONE>>("none"),
    test<has_kind<PH_BOOLEAN>>("boolean"), test<is_exactly<true>>("true"),
    test<is_exactly<false>>("false"), test<has_kind<PH_INTEGER, PH_BIG_INTEGER>>("integer"),
    test<has_kind<PH_REAL>>("float"),
    test<has_kind<PH_BOOLEAN, PH_INTEGER, PH_BIG_INTEGER, PH_REAL>>("number"),
    test<has_kind<PH_TEXT>>("string"), test<has_kind<PH_DICT>>("mapping"),
    test<is_sequence>("sequence"), test<is_iterable>("iterable"), test<is_callable>("callable"),
    test<names_plugin<PH_FILTER>>("filter"), test<names_plugin<PH_TEST>>("test"),

    comparison<PH_EQUAL>("eq"), comparison<PH_EQUAL>("equalto"), comparison<PH_EQUAL>("=="),
    comparison<PH_NOT_EQUAL>("ne"), comparison<PH_NOT_EQUAL>("!="), comparison<PH_LESS>("lt"),
    comparison<PH_LESS>("lessthan"), comparison<PH_LESS>("<"), comparison<PH_LESS_EQUAL>("le"),
    comparison<PH_LESS_EQUAL>("<="), comparison<PH_GREATER>("gt"),
    comparison<PH_GREATER>("greaterthan"), comparison<PH_GREATER>(">"),
    comparison<PH_GREATER_EQUAL>("ge"), comparison<PH_GREATER_EQUAL>(">="),
    test<compares<PH_IS>>("sameas", arg("other")), version, version.named("version_compare"),

    test<is_even>("even"), test<is_odd>("odd"), test<is_divisible>("divisibleby", arg("num")),
    test<is_nan>("nan"), test<is_nan>("isnan"),

    test<is_truthy>("truthy", arg("convert_bool") = false),
    test<is_falsy>("falsy", arg("convert_bool") = false), test<all_true>("all").accepts_undefined(),
    test<any_true>("any").accepts_undefined(),

    test<compares<PH_IN>>("in", arg("seq")), test<contains>("contains", arg("value")),
    test<is_subset>("subset", arg("b")), test<is_subset>("issubset", arg("b")),
    test<is_superset>("superset", arg("b")), test<is_superset>("issuperset", arg("b")),

    test<failed>("failed"), test<failed>("failure"), test<succeeded>("success"),
    test<succeeded>("succeeded"), test<succeeded>("successful"), test<changed>("changed"),
    test<changed>("change"), test<skipped>("skipped"), test<skipped>("skip"),
    test<reachable>("reachable"), test<builtin::unreachable>("unreachable"),
    test<timed_out>("timedout"), test<started>("started"), test<finished>("finished"));
