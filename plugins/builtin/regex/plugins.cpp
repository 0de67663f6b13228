// The filters and tests that take a regular expression.
#include <plugin_host/pack.hpp>

#include "plugins/builtin/common/bytes.hpp"
#include "plugins/builtin/common/text_buffer.hpp"
#include "plugins/builtin/regex/regex.hpp"
#include "plugins/builtin/regex/valid_text.hpp"

namespace builtin {
namespace {

using namespace plugin_host;
using Anchoring = Regex::Anchoring;

Value group_of(const Regex& regex, size_t group, const ValidText& subject) {
    const std::string_view text = regex.group(group);
    return subject.has_stand_ins() ? Value(with_stray_bytes(text)) : Value(text);
}

Value regex_replace(Bytes input, std::string_view pattern, std::string_view replacement,
                    Truthy ignorecase, Truthy multiline, int64_t count,
                    const Value& mandatory_count) {
    const ValidText subject(input.bytes());
    const ValidText source(replacement);
    Regex& regex = Regex::cached(pattern, {ignorecase, multiline});
    const Replacement& substitute = regex.replacement(source.view());
    TextBuffer out;
    size_t copied = 0;
    int64_t replaced = 0;
    bool found = count >= 0 && regex.find_first(subject.view());
    for (; found; found = ++replaced != count && regex.find_next()) {
        out += subject.view().substr(copied, regex.start() - copied);
        substitute.expand(regex, out);
        copied = regex.end();
    }
    const bool is_counted =
        mandatory_count.is_integer() ? mandatory_count.integer() != 0 : mandatory_count.truth();
    if (is_counted && mandatory_count != replaced) {
        throw Error("mandatory_count is " + mandatory_count.repr() + ", but the pattern matches " +
                    std::to_string(replaced) + " times");
    }
    out += subject.view().substr(copied);
    if (subject.has_stand_ins() || source.has_stand_ins()) return with_stray_bytes(out.view());
    return out.value();
}

/// What regex_search is to give: \1 or \g<name>. Empty when the expression has no such group.
std::optional<size_t> wanted_group(const Value& selector, const Groups& groups) {
    const auto text = as<std::string_view>(selector, "a group");
    const size_t name_end = text.rfind('>');
    if (text.starts_with("\\g<") && name_end != text.npos && name_end > 3) {
        return groups.named(text.substr(3, name_end - 3));
    }
    Cursor in(text, "group");
    const std::string_view digits = in.take("\\") ? in.take_digits() : "";
    if (!digits.empty()) return groups.find(digits);
    throw Error("a group is given as \\1 or \\g<name>, not " + selector.repr());
}

Value regex_search(Bytes input, std::string_view pattern, Rest selectors, Truthy ignorecase,
                   Truthy multiline, Keywords /*ignored*/) {
    const ValidText subject(input.bytes());
    Regex& regex = Regex::cached(pattern, {ignorecase, multiline});
    const bool found = regex.find_first(subject.view());
    std::vector<Value> captures;
    for (const Value& selector : selectors) {
        const std::optional<size_t> group = wanted_group(selector, regex.groups());
        if (!found) continue;
        if (!group) throw Error("the expression has no group " + selector.repr());
        captures.push_back(regex.took_part(*group) ? group_of(regex, *group, subject) : Value());
    }
    if (!found) return {};
    return selectors.empty() ? group_of(regex, 0, subject) : Value::list(captures);
}

std::vector<Value> regex_findall(Bytes input, std::string_view pattern, Truthy multiline,
                                 Truthy ignorecase) {
    const ValidText subject(input.bytes());
    Regex& regex = Regex::cached(pattern, {ignorecase, multiline});
    const size_t groups = regex.groups().count;
    std::vector<Value> matches;
    std::vector<Value> captures(groups > 1 ? groups : 0);
    for (bool found = regex.find_first(subject.view()); found; found = regex.find_next()) {
        check_item_count(static_cast<double>(matches.size() + 1));
        for (size_t i = 0; i < captures.size(); ++i) captures[i] = group_of(regex, i + 1, subject);
        matches.push_back(groups > 1 ? Value::list(captures, PH_TUPLE)
                                     : group_of(regex, groups, subject));
    }
    return matches;
}

Value regex_escape(Bytes input, std::string_view re_type) {
    if (re_type != "python" && re_type != "posix_basic") {
        throw Error("re_type must be 'python' or 'posix_basic', not " + Value(re_type).repr());
    }
    static constexpr CharacterSet python("()[]{}?*+-|^$\\.&~# \t\n\r\v\f");
    static constexpr CharacterSet posix("].[^$*\\");
    const CharacterSet& special = re_type == "python" ? python : posix;
    TextBuffer escaped;
    for (const char c : input.bytes()) {
        if (special.has(c)) escaped += '\\';
        escaped += c;
    }
    return escaped.value();
}

template <Anchoring anchoring>
bool matches(Bytes input, std::string_view pattern, Truthy ignorecase, Truthy multiline) {
    const ValidText subject(input.bytes());
    return Regex::cached(pattern, {ignorecase, multiline, anchoring}).find_first(subject.view());
}

auto matcher_for(std::string_view match_type) {
    if (match_type == "search") return &matches<Anchoring::none>;
    if (match_type == "match") return &matches<Anchoring::start>;
    if (match_type == "fullmatch") return &matches<Anchoring::both_ends>;
    throw Error("match_type must be 'search', 'match' or 'fullmatch', not " +
                Value(match_type).repr());
}

bool matches_as(Bytes input, std::string_view pattern, Truthy ignorecase, Truthy multiline,
                std::string_view match_type) {
    return matcher_for(match_type)(input, pattern, ignorecase, multiline);
}

}  // namespace

PLUGIN_HOST_FILTERS(filter<regex_replace>("regex_replace", arg("pattern") = "",
                                          arg("replacement") = "", arg("ignorecase") = false,
                                          arg("multiline") = false, arg("count") = 0,
                                          arg("mandatory_count") = 0),
                    filter<regex_search>("regex_search", arg("regex"), arg("groups"),
                                         arg("ignorecase") = false, arg("multiline") = false,
                                         arg("ignored")),
                    filter<regex_findall>("regex_findall", arg("regex"), arg("multiline") = false,
                                          arg("ignorecase") = false),
                    filter<regex_escape>("regex_escape", arg("re_type") = "python"));

PLUGIN_HOST_TESTS(test<matches<Anchoring::start>>("match", arg("pattern") = "",
                                                  arg("ignorecase") = false,
                                                  arg("multiline") = false),
                  test<matches<Anchoring::none>>("search", arg("pattern") = "",
                                                 arg("ignorecase") = false,
                                                 arg("multiline") = false),
                  test<matches_as>("regex", arg("pattern") = "", arg("ignorecase") = false,
                                   arg("multiline") = false, arg("match_type") = "search"));

}  // namespace builtin
