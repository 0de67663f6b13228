// What is too big or too deep is refused, with little time and memory.
#include "conformance/rendering/outcomes.hpp"

namespace conformance {
namespace {

std::string repeated(std::string_view text, size_t count) {
    std::string result;
    while (count-- > 0) result += text;
    return result;
}

/// A sanitizer reserves more address space than the limit allows, so there it is left off.
std::string refusal_of(const Sandbox& box, const std::string& source, Words more = {}) {
    box.write("t.j2", source);
    more.insert(more.begin(), {"render", "t.j2"});
    return refusal(in_shell(box, R"(
        grep -qE '__[at]san_init' "$0" || ulimit -v 2000000 -t 20
        exec "$0" "$@")",
                            more));
}

TEST_CASE("sizes") {
    const Sandbox box;
    const std::string doubling = "{% for _ in range(99) %}{% set n.v = n.v + n.v %}{% endfor %}";
    for (const std::string& source : Words{"{{ range(10**9) | list }}", "{{ [1] * 10**9 }}",
                                           "{% set n = namespace(v=[1]) %}" + doubling}) {
        CHECK(contains(refusal_of(box, source), "at most 20000000 items"));
    }
    for (const char* source : {"{{ 'a' * 10**10 }}", "{{ 'a' | center(10**10) }}",
                               "{% for _ in range(9999) %}{{ 'a' * 10**8 }}{% endfor %}"}) {
        CHECK(contains(refusal_of(box, source), "at most 512 MiB"));
    }
    CHECK(contains(refusal_of(box, "{{ 2 ** (10**9) }}"), "at most 1000000 bits"));
}

TEST_CASE("a file that is too big, or has no end") {
    const Sandbox box;
    box.run({"truncate", "-s", "513M", "sparse"});
    CHECK(contains(refusal_of(box, "", {"-e", "@sparse"}),
                   "sparse: a file may have at most 512 MiB"));
    CHECK(contains(refusal_of(box, "", {"-e", "@/dev/zero"}), "at most 512 MiB"));
}

TEST_CASE("nested syntax") {
    const Sandbox box;
    constexpr size_t depth = 100'000;
    for (const std::string& source :
         {"{{ " + repeated("(", depth) + "1" + repeated(")", depth) + " }}",
          "{{ " + repeated("not ", depth) + "1 }}",
          repeated("{% if 1 %}", depth) + repeated("{% endif %}", depth)}) {
        CHECK(contains(refusal_of(box, source), "nested more than 200 deep"));
    }
}

TEST_CASE("macros, includes and variables without end") {
    const Sandbox box;
    for (const char* source :
         {"{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "{% include 't.j2' %}"}) {
        CHECK(contains(refusal_of(box, source), "nested more than 250 deep"));
    }
    std::string chain;
    for (int i = 0; i < 1000; ++i)
        chain += "v" + std::to_string(i) + ": '{{ v" + std::to_string(i + 1) + " }}'\n";
    box.write("chain.yml", chain);
    CHECK(contains(refusal_of(box, "{{ v0 }}", {"-e", "@chain.yml"}), "nested more than 250 deep"));
    CHECK(contains(refusal_of(box, "{{ a }}", {"-e", "a={{ b }} b={{ a }}"}), "loop"));
}

TEST_CASE("nested data") {
    const Sandbox box;
    box.write("deep.yml", "a: " + repeated("[", 5000) + repeated("]", 5000));
    CHECK(contains(refusal_of(box, "", {"-e", "@deep.yml"}), "at most 500 deep"));
    CHECK(contains(refusal_of(box,
                              "{% set n = namespace(v=1) %}{% for _ in range(100000) %}{% set n.v "
                              "= [n.v] %}{% endfor %}{{ n.v }}"),
                   "nested more than 500 deep"));
}

TEST_CASE("aliases that multiply") {
    const Sandbox box;
    std::string text = "a: &a [1]\n";
    for (char name = 'b'; name <= 'm'; ++name) {
        const std::string alias{'*', static_cast<char>(name - 1), ','};
        text += std::string{name, ':', ' ', '&', name} + " [" + repeated(alias, 9) + "]\n";
    }
    box.write("many.yml", text);
    CHECK(contains(refusal_of(box, "", {"-e", "@many.yml"}), "aliases may stand for at most"));
}

TEST_CASE("a value that contains itself") {
    const Sandbox box;
    for (const std::string use : {"a", "a | to_json", "a | string", "a | flatten"}) {
        INFO(use);
        CHECK(contains(
            refusal_of(box, "{% set _ = a.append(a) %}{{ " + use + " }}", {"-e", R"({"a": []})"}),
            "contains itself"));
    }
    box.write("own.yml", "a: &a [*a]");
    CHECK(contains(refusal_of(box, "", {"-e", "@own.yml"}), "own.yml:1:"));
}

}  // namespace
}  // namespace conformance
