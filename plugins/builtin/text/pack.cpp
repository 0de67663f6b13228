// Filters and tests on text. Those defined here are thin layers over the methods of `str`.
#include <plugin_host/pack.hpp>

#include "plugins/builtin/common/ascii.hpp"
#include "plugins/builtin/text/filters.hpp"

namespace builtin {
namespace {

Value lower(const Printed& input) { return call_method(input.value, "lower"); }
Value upper(const Printed& input) { return call_method(input.value, "upper"); }
Value capitalize(const Printed& input) { return call_method(input.value, "capitalize"); }
Value is_lower(const Printed& input) { return call_method(input.value, "islower"); }
Value is_upper(const Printed& input) { return call_method(input.value, "isupper"); }

Value center(const Printed& input, int64_t width) {
    return call_method(input.value, "center", {width});
}

Value trim(const Printed& input, const std::optional<Text>& chars) {
    return call_method(input.value, "strip", {chars ? chars->value : Value()});
}

/// Markup would make a method escape its arguments, and give markup back.
Value plain(const Value& text) { return text.variant() == PH_MARKUP ? Value(text.text()) : text; }

Value replace(const Printed& input, const Printed& old, const Printed& fresh,
              std::optional<int64_t> count) {
    return call_method(plain(input.value), "replace", {old.value, fresh.value, count.value_or(-1)});
}

Value split(const Text& text, const std::optional<Text>& separator, int64_t maxsplit) {
    return call_method(plain(text.value), "split",
                       {separator ? separator->value : Value(), maxsplit});
}

Value format(const Printed& pattern, plugin_host::Rest args, plugin_host::Keywords kwargs) {
    if (kwargs.size() == 0) return pattern.value.operate(PH_MODULO, args);
    if (!args.empty()) throw Error("give the values by position or by keyword, but not both ways");
    return pattern.value.operate(PH_MODULO, kwargs);
}

Value string(const Printed& input) { return input.value; }
Value safe(const Printed& input) { return Value::markup(input.text()); }
Value forceescape(const Printed& input) { return escape({plain(input.value)}); }
bool is_escaped(const Value& input) { return input.variant() == PH_MARKUP; }

Value quote(const Value& input) {
    const Value word = input.is_none() ? ""
                       : input.is_bytes()
                           ? call_method(input, "decode", {"utf-8", "surrogateescape"})
                           : input.str();
    static constexpr auto harmless = CharacterSet("_@%+=:,./-").with_letters_and_digits();
    if (!word.text().empty() && harmless.has_all(word.text())) return word;
    const Value inside = call_method(word, "replace", {"'", R"('"'"')"});
    return Value("'").operate(PH_ADD, inside).operate(PH_ADD, "'");
}

}  // namespace

PLUGIN_HOST_FILTERS(
    filter<capitalize>("capitalize"), filter<center>("center", arg("width") = 80),
    filter<comment>("comment", arg("style") = "plain", arg("options")), filter<escape>("e"),
    filter<escape>("escape"), filter<filesizeformat>("filesizeformat", arg("binary") = false),
    filter<forceescape>("forceescape"), filter<format>("format", arg("args"), arg("kwargs")),
    filter<human_readable>("human_readable", arg("isbits") = false, arg("unit") = none),
    filter<human_to_bytes>("human_to_bytes", arg("default_unit") = none, arg("isbits") = false),
    filter<indent>("indent", arg("width") = 4, arg("first") = false, arg("blank") = false),
    filter<lower>("lower"), filter<pprint>("pprint"), filter<quote>("quote"),
    filter<replace>("replace", arg("old"), arg("new"), arg("count") = none), filter<safe>("safe"),
    filter<split>("split", arg("sep") = none, arg("maxsplit") = -1), filter<string>("string"),
    filter<striptags>("striptags"), filter<title>("title"),
    filter<trim>("trim", arg("chars") = none),
    filter<truncate>("truncate", arg("length") = 255, arg("killwords") = false, arg("end") = "...",
                     arg("leeway") = none),
    filter<upper>("upper"),
    filter<urldecode>("urldecode", arg("encoding") = "utf-8", arg("errors") = "replace"),
    filter<urlencode>("urlencode"),
    filter<urlize>("urlize", arg("trim_url_limit") = none, arg("nofollow") = false,
                   arg("target") = none, arg("rel") = none, arg("extra_schemes") = none),
    filter<urlsplit>("urlsplit", arg("query") = "", arg("alias") = "urlsplit"),
    filter<wordcount>("wordcount"),
    filter<wordwrap>("wordwrap", arg("width") = 79, arg("break_long_words") = true,
                     arg("wrapstring") = none, arg("break_on_hyphens") = true),
    filter<xmlattr>("xmlattr", arg("autospace") = true));

PLUGIN_HOST_TESTS(test<is_escaped>("escaped"), test<is_lower>("lower"), test<is_upper>("upper"),
                  test<is_uri>("uri", arg("schemes") = none),
                  test<is_url>("url", arg("schemes") = none), test<is_urn>("urn"));

}  // namespace builtin
