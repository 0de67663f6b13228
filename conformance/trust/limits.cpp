// What is too big or too deep is refused, with little time and memory.
#include <plugin_host/abi.h>

#include <cstring>

#include "conformance/support/outcomes.hpp"

namespace conformance {
namespace {

std::string repeated(std::string_view text, size_t count) {
    std::string result;
    while (count-- > 0) result += text;
    return result;
}

/// Joins `line(0)` to `line(count - 1)`, where `line` also gets the next number.
template <class Line>
std::string chain_of(int count, Line line) {
    std::string text;
    for (int i = 0; i < count; ++i) text += line(std::to_string(i), std::to_string(i + 1));
    return text;
}

/// A sanitizer reserves more address space than the limit allows, so there it is left off.
std::string confined_refusal(const Sandbox& box, const Words& arguments) {
    const std::string limit = is_sanitized ? "" : "ulimit -v 2000000 -t 20; ";
    return refusal(in_shell(box, limit + R"(exec "$0" "$@")", arguments));
}

std::string refusal_of(const Sandbox& box, const std::string& source, Words more = {}) {
    box.write("t.j2", source);
    more.insert(more.begin(), {"render", "t.j2"});
    return confined_refusal(box, more);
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
    for (const char* source : {"{{ range(9**7) | zip(*[range(9**7)] * 9) }}",
                               "{{ [1] | zip_longest(*[range(9**7)] * 9) }}"}) {
        CHECK(contains(refusal_of(box, source), "20000000 items"));
    }
}

TEST_CASE("numbers") {
    const Sandbox box;
    CHECK(contains(refusal_of(box, "{{ 2 ** (10**9) }}"), "at most 1000000 bits"));
    CHECK(printed(box.host({"eval", "(10 ** 4299) | string | length"})) == "4300\n");
    CHECK(contains(refusal_of(box, "{{ 10 ** 4300 }}"), "at most 4300 digits"));
    CHECK(
        contains(refusal_of(box, "{{ " + repeated("9", 4301) + " > 0 }}"), "at most 4300 digits"));
    CHECK(contains(refusal_of(box, "{{ (now() - '2000-01-01 00:00:00' | to_datetime) * 10**5 }}"),
                   "at most 292,000 years"));
    CHECK(contains(refusal_of(box, "{{ q('password', '/dev/null length=1000001') }}"),
                   "at most 1000000"));
}

TEST_CASE("a file that is too big, or has no end") {
    const Sandbox box;
    box.run({"truncate", "-s", "513M", "sparse"});
    for (const Words& words : {Words{"render", "sparse"},
                               {"eval", "1", "-e", "@sparse"},
                               {"render", "-", "-i", "sparse", "-o", "out"}}) {
        CHECK(contains(confined_refusal(box, words), "sparse: a file may have at most 512 MiB"));
    }
    CHECK(contains(refusal_of(box, "", {"-e", "@/dev/zero"}), "at most 512 MiB"));
    for (const char* source :
         {"{{ q('file', 'sparse') }}", "{{ q('pipe', 'exec cat /dev/zero') }}"}) {
        CHECK(contains(refusal_of(box, source), "512 MiB"));
    }
}

TEST_CASE("more threads than there is room for" * doctest::skip(is_sanitized)) {
    const Sandbox box;
    box.write("hosts.json", R"({"web": ["a", "b"]})");
    CHECK(contains(refusal(in_shell(box, R"(ulimit -s 3000000 -v 2000000
        exec "$0" render - -i hosts.json -j 2 -o 'out/{{ inventory_hostname }}')")),
                   "Cannot start 2 threads"));
    CHECK_FALSE(box.exists("out"));
}

TEST_CASE("a match that needs too much memory") {
    CHECK(contains(refusal_of(Sandbox(), "{{ ('ab' * 10**7) is match('((a)|(b))*$') }}"),
                   "backtracks too much"));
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
    box.write("chain.yml", chain_of(1000, [](const auto& number, const auto& next) {
                  return "v" + number + ": '{{ v" + next + " }}'\n";
              }));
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

TEST_CASE("references in an INI file") {
    const Sandbox box;
    const auto write_chain = [&](int depth, size_t width) {
        box.write("a.ini", "[global]\n" +
                               chain_of(depth,
                                        [&](const auto& number, const auto& next) {
                                            return number + " = " +
                                                   repeated("%(" + next + ")s", width) + '\n';
                                        }) +
                               std::to_string(depth) + " = x\n");
    };
    const std::string source = "{{ lookup('ini', '0', file='a.ini') }}";
    write_chain(10, 1);
    CHECK(printed(box.host({"eval", source})) == "x\n");
    write_chain(11, 1);
    CHECK(contains(refusal_of(box, source), "10 deep"));
    write_chain(6, 10);
    CHECK(contains(refusal_of(box, source), "100000"));
}

TEST_CASE("redirects of a name") {
    const Sandbox box;
    box.write(
        "collections/ansible_collections/lab/far/meta/runtime.yml",
        "plugin_routing:\n filter:\n" + chain_of(101, [](const auto& number, const auto& next) {
            return "  f" + number + ": {redirect: lab.far.f" + next + "}\n";
        }));
    box.copy(fixture_pack("last_stop"),
             "collections/ansible_collections/lab/far/plugins/filter/a.so");
    CHECK(contains(printed(box.host({"which", "--playbook-dir", ".", "lab.far.f1"})), "a.so"));
    CHECK(contains(confined_refusal(box, {"which", "--playbook-dir", ".", "lab.far.f0"}),
                   "more than 100 times"));
}

TEST_CASE("dependencies of a role") {
    const Sandbox box;
    for (int i = 0; i < 250; ++i) {
        box.write("roles/r" + std::to_string(i) + "/meta/main.yml",
                  "dependencies: [r" + std::to_string(i + 1) + "]");
    }
    box.make_folder("roles/r250");
    CHECK(printed(box.host({"eval", "1", "--playbook-dir", ".", "--role", "r1"})) == "1\n");
    CHECK(contains(confined_refusal(box, {"eval", "1", "--playbook-dir", ".", "--role", "r0"}),
                   "more than 250 dependencies deep"));
}

TEST_CASE("entries in a pack's table") {
    const Sandbox box;
    std::string bytes = box.read(fixture_pack("last_stop"));
    const uint32_t count = 100'001;
    std::memcpy(&bytes.at(bytes.find("PH-PACK") + offsetof(ph_table_header, count)), &count,
                sizeof count);
    box.write("filter_plugins/a.so", bytes);
    CHECK(contains(confined_refusal(box, {"which", "--playbook-dir", ".", "f101"}),
                   "more than 100000 entries"));
}

TEST_CASE("a line of ansible.cfg") {
    const Sandbox box;
    box.write("ansible.cfg", "[defaults]\nansible_managed = " + repeated("x", 65'536) + '\n');
    CHECK(contains(confined_refusal(box, {"eval", "1"}), "64 KiB"));
}

TEST_CASE("tasks that multiply") {
    const Sandbox box;
    box.write("site.yml", "- hosts: localhost\n  tasks:\n  - &t0 {debug: }\n" +
                              chain_of(6, [](const auto& number, const auto& next) {
                                  return "  - &t" + next + " {block: [" +
                                         repeated("*t" + number + ',', 8) + "]}\n";
                              }));
    CHECK(contains(confined_refusal(box, {"test", "site.yml"}), "at most 200000 tasks"));
}

}  // namespace
}  // namespace conformance
