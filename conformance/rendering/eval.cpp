// What eval prints, and where its variables come from.
#include "conformance/support/outcomes.hpp"

namespace conformance {
namespace {

TEST_CASE("text is printed raw, and anything else as JSON") {
    const Sandbox box;
    CHECK(printed(box.host({"eval", "'é' ~ 1"})) == "é1\n");
    CHECK(printed(box.host({"eval", "--json", "'1'"})) == "\"1\"\n");
    CHECK(printed(box.host({"eval", "{'b': [1.0, none], 'a': true}"})) ==
          "{\"b\": [1.0, null], \"a\": true}\n");
    CHECK(printed(box.host({"eval", "{{ 1 }}-{{ 2 }}"})) == "1-2\n");
    CHECK(printed(box.host({"eval", "false"})) == "false\n");
}

TEST_CASE("a failure has status 1, and bad usage 2") {
    const Sandbox box;
    CHECK(contains(refusal(box.host({"eval", "1 / 0"})), "division by zero"));
    CHECK(contains(refusal(box.host({"eval", "1", "-e", "@none.yml"})), "none.yml"));
    CHECK(contains(refusal(box.host({"eval"}), 2), "either an expression or --batch"));
    CHECK(contains(refusal(box.host({"eval", "1", "-e", "a='b"}), 2), "NAME=VALUE"));
    CHECK(contains(refusal(box.host({"eval", "1", "-e", "[1]"}), 2), "mapping"));
}

TEST_CASE("-e pairs are split as ansible-playbook splits them") {
    const Sandbox box;
    const std::string pairs =
        R"(a=1 b="x y" c='q"r' d=a\nb e={{ 1 + 1 }} f=x=y g= h="a\"b" i=é\x41)";
    CHECK(printed(box.host({"eval", "[a, b, c, d, e, f, g, h, i]", "-e", pairs})) ==
          R"(["1", "x y", "q\"r", "a\nb", 2, "x=y", "", "a\"b", "éA"])"
          "\n");
}

TEST_CASE("-e takes JSON and files, and the last one wins") {
    const Sandbox box;
    box.write("my vars.yml", "b: yes\nc: 1\n");
    CHECK(printed(box.host({"eval", "[a, b, c]", "-e", R"({"a": 1, "b": 1})", "-e", "@my vars.yml",
                            "-e", "c=3"})) == "[1, true, \"3\"]\n");
}

TEST_CASE("a role's defaults yield to its vars, and those to -e") {
    const Sandbox box;
    box.write("roles/web/defaults/main.yml", "{a: default, b: default, c: default, d: '{{ c }}'}");
    box.write("roles/web/vars/main/1.yml", "{b: early, c: vars}");
    box.write("roles/web/vars/main/2.json", R"({"b": "vars"})");
    box.write("roles/web/vars/main/3.yml~", "b: backup");
    CHECK(printed(box.host({"eval", "[a, b, c, d, role_name]", "--role", "roles/web", "-e",
                            "c=e"})) == R"(["default", "vars", "e", "e", "web"])"
                                        "\n");
}

TEST_CASE("a role brings its files, its templates and its dependencies' variables") {
    const Sandbox box;
    box.write("roles/base/defaults/main.yml", "{a: base, b: base}");
    box.write("roles/web/meta/main.yml", "dependencies: [base]");
    box.write("roles/web/defaults/main.yml", "b: web");
    box.write("roles/web/files/motd", "hello\n");
    box.write("roles/web/templates/t.j2", "{{ a }} {{ b }} {{ lookup('file', 'motd') }}\n");
    CHECK(printed(box.host({"render", "t.j2", "--role", "web", "--playbook-dir", "."})) ==
          "base web hello\n");
}

TEST_CASE("a batch gives one answer for each line, whatever the line holds") {
    const Sandbox box;
    const Words bad = {"",
                       "{",
                       "[1]",
                       "{}",
                       R"({"expr": 1})",
                       R"({"expr": "1", "vars": 3})",
                       R"({"expr": "1", "vars_yaml": "["})",
                       R"({"when": "1"})",
                       "\xff",
                       std::string(100'000, '[')};
    std::string input;
    for (const std::string& line : bad) input += line + "\n{\"expr\": \"n\"}\r\n";
    input += R"({"expr": "n", "vars": {"n": 2}})";
    const Words answers = lines_of(printed(box.host({"eval", "--batch", "-e", "n=1"}, {input})));
    REQUIRE(answers.size() == 2 * bad.size() + 1);
    for (size_t i = 0; i < bad.size(); ++i) {
        INFO(i);
        CHECK(answers[2 * i].starts_with(R"({"error": ")"));
        CHECK(answers[2 * i + 1] == R"({"value": "1"})");
    }
    CHECK(answers.back() == R"({"value": 2})");
}

TEST_CASE("a request changes nothing for the next, which need not have been sent yet") {
    const Sandbox box;
    const Outcome done = in_shell(box, R"(
        coproc "$0" eval --batch -e '{"l": [1]}'
        for turn in 1 2; do
            echo '{"template": "{% set _ = l.append(2) %}{{ l }}"}' >&"${COPROC[1]}"
            read -r -t 60 answer <&"${COPROC[0]}" && echo "$answer"
        done)");
    CHECK(printed(done) == "{\"value\": \"[1, 2]\"}\n{\"value\": \"[1, 2]\"}\n");
}

TEST_CASE("an error shows its line, with a caret that counts characters") {
    const Sandbox box;
    CHECK(refusal(box.host({"eval", "'é' ~ nope"})) == R"([ERROR]: 'nope' is undefined
Origin: <expression>:1:7

1 'é' ~ nope
        ^ column 7
)");
}

TEST_CASE("an error's line is the same for each kind of line end") {
    const Sandbox box;
    for (const char* text : {"a: 1\nb: '{{ 1 / 0 }}'\nc: 2", "a: 1\r\nb: '{{ 1 / 0 }}'\r\nc: 2",
                             "a: 1\rb: '{{ 1 / 0 }}'\rc: 2"}) {
        box.write("v.yml", text);
        CHECK(contains(refusal(box.host({"eval", "b", "-e", "@v.yml"})),
                       "v.yml:2:10\n\n2 b: '{{ 1 / 0 }}'\n"));
    }
}

TEST_CASE("an error is followed through a variable's file, a macro and an include") {
    const Sandbox box;
    const std::string top = box.write("top.j2", "a\n{% include 'in.j2' %}\n");
    const std::string inner =
        box.write("in.j2", "{% macro m(x) %}\n{{ x + size }}\n{% endmacro %}\n{{ m(1) }}\n");
    box.write("v.yml", "n: 1\nsize: \"{{ n / 0 }}\"\n");
    CHECK(refusal(box.host({"render", "top.j2", "-e", "@v.yml"})) == R"([ERROR]: division by zero
Origin: v.yml:2:13

2 size: "{{ n / 0 }}"
              ^ column 13

Reached from:
Origin: )" + inner + R"(:2:8

2 {{ x + size }}
         ^ column 8

Reached from:
Origin: )" + inner + R"(:4:4

4 {{ m(1) }}
     ^ column 4

Reached from:
Origin: )" + top + R"(:2:4

2 {% include 'in.j2' %}
     ^ column 4
)");
}

TEST_CASE("a template's text cannot drive the terminal through an error") {
    const Sandbox box;
    const std::string message = refusal(box.host({"render", "-"}, {"\x1b[2J{{ nope }}"}));
    CHECK(contains(message, "\\x1b[2J"));
    CHECK_FALSE(contains(message, "\x1b"));
}

}  // namespace
}  // namespace conformance
