// Filters on lists, and on whatever else a `for` loop takes.
#include <plugin_host/pack.hpp>

#include "plugins/builtin/lists/filters.hpp"

using namespace builtin;

namespace {

size_t length(const Value& input) { return input.length(); }

Value to_list(const Iterable& items) { return Value::list(items); }

/// A filter that calls another plugin for each item, which may be undefined.
template <auto function>
consteval Entry for_each_item(std::string_view name) {
    return filter<function>(name, arg("args"), arg("kwargs")).accepts_undefined();
}

}  // namespace

PLUGIN_HOST_FILTERS(filter<first>("first"), filter<last>("last"), filter<length>("length"),
                    filter<length>("count"), filter<to_list>("list"), filter<reverse>("reverse"),
                    filter<join>("join", arg("d") = "", arg("attribute") = none),
                    filter<sum>("sum", arg("attribute") = none, arg("start") = 0),

                    for_each_item<map>("map"), for_each_item<builtin::select>("select"),
                    for_each_item<reject>("reject"), for_each_item<selectattr>("selectattr"),
                    for_each_item<rejectattr>("rejectattr"),

                    filter<sort>("sort", arg("reverse") = false, arg("case_sensitive") = false,
                                 arg("attribute") = none),
                    filter<dictsort>("dictsort", arg("case_sensitive") = false, arg("by") = "key",
                                     arg("reverse") = false),
                    filter<groupby>("groupby", arg("attribute"), arg("default") = none,
                                    arg("case_sensitive") = false),
                    filter<smallest>("min", arg("case_sensitive") = false, arg("attribute") = none),
                    filter<largest>("max", arg("case_sensitive") = false, arg("attribute") = none),

                    filter<unique>("unique", arg("case_sensitive") = none, arg("attribute") = none),
                    filter<set_union>("union", arg("b")), filter<intersect>("intersect", arg("b")),
                    filter<difference>("difference", arg("b")),
                    filter<symmetric_difference>("symmetric_difference", arg("b")),

                    filter<batch>("batch", arg("linecount"), arg("fill_with") = none),
                    filter<slice>("slice", arg("slices"), arg("fill_with") = none),
                    filter<flatten>("flatten", arg("levels") = none, arg("skip_nulls") = true),
                    filter<zip>("zip", arg("lists"), arg("strict") = false),
                    filter<zip_longest>("zip_longest", arg("lists"), arg("fillvalue") = none),
                    filter<product>("product", arg("lists"), arg("repeat") = 1),
                    filter<permutations>("permutations", arg("r") = none),
                    filter<combinations>("combinations", arg("r")));
