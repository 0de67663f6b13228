// Reading vars files: places, limits, and files as people save them.
#include "conformance/support/harness.hpp"
#include "host/support/log.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"
#include "host/value/stored_text.hpp"
#include "host/value/yaml/yaml.hpp"

using namespace host;
using conformance::contains;

namespace {

Value read(std::string text) { return read_variables(make_source("vars.yml", std::move(text))); }

std::string refusal_of(const SharedSource& source) {
    try {
        read_variables(source);
    } catch (const Error& error) {
        return describe(error);
    }
    return "it was read";
}

std::string refusal_of(std::string text) {
    return refusal_of(make_source("vars.yml", std::move(text)));
}

std::string spelled(Mark mark) { return fmt::format("{}:{}", mark.line, mark.column); }

const StoredText& stored(const Value& variables, std::string_view name) {
    const auto* text = object_as<StoredText>(*variables.dict().find(name));
    REQUIRE(text != nullptr);
    return *text;
}

}  // namespace

TEST_CASE("a template knows where it stands") {
    const Value yaml = read("a: 1\né:  '{{ a }}'\n");
    CHECK(spelled({stored(yaml, "é").line, stored(yaml, "é").column}) == "2:5");
    const Value json = read("{\"a\": 1,\n \"é\": \"\\\"{{ a }}\\\"\"}");
    CHECK(spelled({stored(json, "é").line, stored(json, "é").column}) == "2:7");
}

TEST_CASE("vault text waits to be decrypted, and unsafe text is no template") {
    for (const char* text : {"s: !vault sealed\nu: !unsafe '{{ x }}'",
                             R"({"s": {"__ansible_vault": "sealed"},
                                 "u": {"__ansible_unsafe": "{{ x }}"}})"}) {
        const Value variables = read(text);
        CHECK(stored(variables, "s").use == StoredText::Use::decrypt);
        CHECK(stored(variables, "s").text == "sealed");
        CHECK(stored(variables, "u").use == StoredText::Use::keep);
    }
}

TEST_CASE("quoted text under !unsafe stays text") {
    const Value variables = read("mode: !unsafe '0644'\nport: !unsafe 22");
    CHECK(stored(variables, "mode").text == "0644");
    CHECK(variables.dict().find("port")->is_integer());
}

TEST_CASE("marks follow keys through merges, aliases and repeats") {
    const MarkedVariables marked(make_source("play.yml",
                                             "- &base {when: [a, !unsafe b], name: first}\n"
                                             "- name: second\n"
                                             "  <<: *base\n"));
    const Value task = marked.value().list().at(1);
    const size_t name = task.dict().position(Value::of_text("name"));
    CHECK(spelled(marked.start_of(task)) == "2:3");
    CHECK(spelled(marked.key_of(task, name)) == "2:3");
    CHECK(spelled(marked.item_of(task, name)) == "2:9");
    const Value& conditions = *task.dict().find("when");
    CHECK(spelled(marked.item_of(conditions, 0)) == "1:17");
    CHECK_FALSE(marked.item_of(conditions, 0).unsafe);
    CHECK(marked.item_of(conditions, 1).unsafe);
}

TEST_CASE("a fault has a place and, where it helps, advice") {
    const std::string unquoted = refusal_of("a: 1\nb: {{ a }}\n");
    CHECK(contains(unquoted, "vars.yml:2:5"));
    CHECK(contains(unquoted, "needs quotes"));
    CHECK(contains(refusal_of("a:\n\tb: 1\n"), "not tabs"));
    CHECK(contains(refusal_of("a: 1\nb: caf\xe9 noir\n"), "vars.yml:2:"));
    CHECK(contains(refusal_of("a: caf\xe9 noir\n"), "UTF-8"));
    CHECK(contains(refusal_of(make_source("vars.json", "{\"a\": 1\n \"b\": 2}")), "Invalid JSON"));
}

TEST_CASE("a fault in a decrypted file shows none of its text") {
    for (const char* text :
         {"a: !!int hunter2", "a: !hunter2 b", "a: \"hunter2", "{\"a\" hunter2]"}) {
        const std::string refusal = refusal_of(make_source("sealed.json", text, true));
        CHECK(contains(refusal, "sealed.json:"));
        CHECK_FALSE(contains(refusal, "hunter2"));
    }
}

TEST_CASE("byte order marks, CRLF and UTF-16 change nothing") {
    using namespace std::string_literals;
    for (const std::string& text : {"\ufeffa: é\n"s, "a: é\r\n"s, "\ufeff{\"a\": \"é\"}"s,
                                    "\xff\xfe\x61\0:\0 \0\xe9\0"s, "\xfe\xff\0a\0:\0 \0\xe9"s}) {
        CHECK(repr(read(text)) == "{'a': 'é'}");
    }
}

TEST_CASE("deep nesting is refused") {
    CHECK(read(std::string(500, '[') + std::string(500, ']')).is_list());
    CHECK(contains(refusal_of(std::string(100'000, '[')), "at most 500 deep"));
    CHECK(contains(refusal_of("a: &a [*a]"), "contain itself"));
    std::string chain = "a0: &a0 []\n";
    for (int i = 0; i < 600; ++i) chain += fmt::format("a{0}: &a{0} [*a{1}]\n", i + 1, i);
    CHECK(contains(refusal_of(chain), "at most 500 deep"));
}

TEST_CASE("aliases that multiply are refused") {
    std::string text = "a0: &a0 [x, x, x, x, x, x, x, x]\n";
    for (int i = 0; i < 20; ++i) {
        text += fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}]\n", i + 1, i);
    }
    CHECK(contains(refusal_of(text), "aliases may stand for at most"));
}
