#include "conformance/support/harness.hpp"

using namespace conformance;

namespace {

constexpr const char* terminal_script = R"(
import os, pty, sys
child, terminal = pty.fork()
if child == 0:
    os.execvp("sh", ["sh", "-c", 'stty cols 50; "$@"', "sh", *sys.argv[1:]])
try:
    while data := os.read(terminal, 4096):
        os.write(1, data.replace(b"\r", b""))
except OSError:
    pass
)";

/// A playbook folder with the example project's `slug`, and a sidecar of the test's own.
struct Site : Sandbox {
    explicit Site(std::string_view sidecar, std::string_view file = "slug.yml") {
        write("filter_plugins/" + std::string(file), sidecar);
    }
    Outcome doc(Words words = {"slug"}, const RunOptions& options = {}) const {
        words.insert(words.begin(), {"doc", "-t", "filter", "--playbook-dir", "."});
        return host(words, options);
    }
    /// As a person sees it, on a terminal 50 columns wide.
    std::string doc_on_terminal(const std::string& word, const Environment& settings = {}) const {
        return run({"python3", "-c", terminal_script, build_path("bin/plugin-host"), "doc",
                    "--playbook-dir", ".", word},
                   {.environment = settings})
            .out;
    }
    std::string pack =
        copy(build_path("examples/site/filter_plugins/slug.so"), "filter_plugins/slug.so");
};

constexpr std::string_view full_sidecar = R"(DOCUMENTATION:
  name: slug
  short_description: Make a C(slug)
  version_added: "1.2"
  description: [First., Second.]
  notes: A note.
  seealso: [{plugin: ansible.builtin.lower, plugin_type: filter}]
  options:
    _input: {description: Any text., type: str, required: yes}
    style:
      description: How.
      type: dict
      default: {a: [1, no]}
      suboptions:
        case: {description: Which., choices: {up: Capitals.}}
EXAMPLES: |
  a: "{{ 'A  B' | slug }}"
RETURN:
  _value: {description: The slug., type: str}
)";

std::string described_as(const std::string& text) {
    return lines_of(Site("name: slug\ndescription: |\n  " + text + "\n").doc().out).at(2).substr(2);
}

}  // namespace

TEST_CASE("a page has every section, under a line that names the pack") {
    const Site site(full_sidecar);
    const Outcome done = site.doc();
    CHECK(done.status == 0);
    CHECK(done.out == "> FILTER slug (" + site.pack + R"()

  Make a `slug'

  First.

  Second.

USAGE:
  _input | slug

OPTIONS (= indicates it is required):

= _input
    Any text.
    type: str

- style
    How.
    type: dict
    default: {a: [1, false]}

    - case
        Which.
        choices:
          up: Capitals.

NOTES:
  * A note.

SEE ALSO:
  * filter ansible.builtin.lower

ADDED IN: 1.2

EXAMPLES:
a: "{{ 'A  B' | slug }}"

RETURN VALUES:

- _value
    The slug.
    type: str
)");
}

TEST_CASE("both shapes, and both extensions, give the same page") {
    const Site site(
        "name: slug\noptions: {a: {type: int}}\nexamples: 'x: 1'\nreturn: {type: str}\n",
        "slug.yaml");
    const std::string flat = site.doc().out;
    CHECK(contains(flat, "- _value\n    type: str"));
    site.write("filter_plugins/slug.yml",
               "DOCUMENTATION: {name: slug, options: {a: {type: int}}}\nEXAMPLES: 'x: 1'\n"
               "RETURN: {_value: {type: str}}\n");
    CHECK(site.doc().out == flat);
}

TEST_CASE("a sidecar may sit beside the pack's __native folder") {
    const Site site(full_sidecar);
    site.copy(site.pack, "filter_plugins/__native/slug.so");
    site.remove(site.pack);
    CHECK(contains(site.doc().out, "Make a `slug'"));
}

TEST_CASE("a plugin with no sidecar is undocumented, and a sidecar registers nothing") {
    const Site site(full_sidecar, "other.yml");
    CHECK(site.doc().status == 0);
    CHECK(contains(site.doc().out, "undocumented"));
    CHECK(contains(site.doc({"-l", "ansible.legacy"}).out, "UNDOCUMENTED"));
    const Outcome both = site.doc({"other", "slug"});
    CHECK(both.status == 1);
    CHECK(contains(both.err, "other"));
    CHECK(contains(both.out, "> FILTER slug"));
}

TEST_CASE("--json has ansible-doc's shape, with the markup left in") {
    const Site site("DOCUMENTATION: {short_description: C(a), version_added: '2'}\n");
    CHECK(site.doc({"--json", "slug"}).out == R"({
    "slug": {
        "doc": {
            "collection": "",
            "filename": ")" + site.path("filter_plugins/slug.yml") +
                                                  R"x(",
            "plugin_name": "slug",
            "short_description": "C(a)",
            "version_added": "2",
            "version_added_collection": ""
        },
        "examples": null,
        "metadata": null,
        "return": null
    }
}
)x");
}

TEST_CASE("lists take a collection or a namespace") {
    const Sandbox box;
    const auto list = [&](const char* flag, const char* scope) {
        return box.host(
            {"doc", "-t", "test", "--playbook-dir", build_path("examples/site"), flag, scope});
    };
    CHECK(list("-l", "example_corp.platform").out ==
          "example_corp.platform.netmask  Is it a netmask?\n");
    CHECK(list("-lj", "example_corp").out ==
          "{\n    \"example_corp.platform.netmask\": \"Is it a netmask?\"\n}\n");
    CHECK(contains(list("-F", "example_corp").out, "/plugins/test/netmask.so\n"));
    CHECK(list("-l", "no.such").status == 1);
    CHECK(list("-l", "nobody").status == 1);
    CHECK(box.host({"doc"}).status == 2);
}

TEST_CASE("-M adds folders to the search") {
    const Site site(full_sidecar);
    CHECK(contains(site.host({"doc", "-M", "none:filter_plugins", "slug"}).out, site.pack));
}

TEST_CASE("a snippet is a call with its real defaults") {
    const Outcome done = Sandbox().host({"doc", "-s", "--playbook-dir", build_path("examples/site"),
                                         "example_corp.platform.to_haproxy_backend"});
    CHECK(contains(done.out, "# port(int): The port"));
    CHECK(contains(done.out, "_input | example_corp.platform.to_haproxy_backend(port=8080)\n"));
}

TEST_CASE("markup") {
    CHECK(described_as("B(b) I(i) C(c) E(E) RV(r)") == "*b* `i` `c' `E' `r'");
    CHECK(described_as("M(a.b.c) P(a.b.c#filter) R(text,anchor)") == "[a.b.c] [[a.b.c]] text");
    CHECK(described_as("U(http://a) L(text, http://b)") == "http://a text <http://b>");
    CHECK(described_as(R"(V(a\)b) O(a.b.c#filter:port=1:2) O(ignore:x))") ==
          "`a)b' `port=1:2' `x'");
    CHECK(described_as("HORIZONTALLINE") == "-------------");
    CHECK(described_as("ABC(x) f(x) C(open") == "ABC(x) f(x) C(open");
}

TEST_CASE("text wraps by the columns that it fills") {
    const Site site("description: 日本語 日本語 日本語 日本語 日本語 été\n");
    CHECK(contains(site.doc({"slug"}, {.environment = {{"COLUMNS", "30"}}}).out,
                   "\n  日本語 日本語 日本語 日本語\n  日本語 été\n"));
}

TEST_CASE("only a terminal gets colour, and its own width") {
    const Site site(
        "short_description: B(One) two three four five six seven eight nine ten eleven\n");
    CHECK_FALSE(contains(site.doc().out, "\x1b"));
    CHECK(contains(site.doc_on_terminal("slug"),
                   "\x1b[1mOne\x1b[0m two three four five six seven eight nine ten\n"));
    const std::string plain = site.doc_on_terminal("slug", {{"NO_COLOR", "1"}});
    CHECK(contains(plain, "*One*"));
    CHECK_FALSE(contains(plain, "\x1b"));
    for (const std::string& line : lines_of(site.doc_on_terminal("-l"))) CHECK(line.size() <= 50);
}

TEST_CASE("a sidecar cannot drive the terminal") {
    const Site site(R"x(short_description: "\e[2J C(\e]0;x\a)"
options: {"\e": {"\e": "\e", choices: {"\e": "\e"}, default: ["\e"]}}
"\e": "\e"
examples: "\e[31m"
)x");
    for (const Words& words :
         {Words{"slug"}, Words{"-s", "slug"}, Words{"-j", "slug"}, Words{"-l"}}) {
        const Outcome done = site.doc(words);
        CHECK(done.status == 0);
        CHECK_FALSE(contains(done.out, "\x1b"));
    }
}

TEST_CASE("YAML means what it means to Ansible") {
    const Site site(
        "\xef\xbb\xbfname: first\nname: last\nbase: &base {type: int, default: 0x10}\n"
        "options: {a: {<<: *base, type: str}, b: {default: '12', sample: \"\\_\"}}\n...\n");
    const std::string json = site.doc({"-j", "slug"}).out;
    for (const char* part : {R"("name": "last")", R"("default": 16)", R"("type": "str")",
                             R"("default": "12")", R"("sample": "\u00a0")"}) {
        CHECK(contains(json, part));
    }
}

TEST_CASE("a broken sidecar is an error that names the file and the cause") {
    std::string bomb = "name: x\na: &a x\n";
    for (char name = 'b'; name <= 'z'; ++name) {
        const char before = static_cast<char>(name - 1);
        bomb += {name, ':', ' ', '&', name, ' ', '[', '*', before, ',', '*', before, ']', '\n'};
    }
    const std::pair<std::string, const char*> cases[] = {
        {"name: 'open\ndescription: b\n", "never closed"},
        {"  name: a\ndescription: b\n", "second document"},
        {",\n", "second document"},
        {"name: a\nstray", "stray"},
        {"name: {{ a }}\n", "quotes"},
        {"name: \xff\n", "UTF-8"},
        {"name: \x04\n", "control character"},
        {"name: [a\n", "end of sequence"},
        {"name: &a [*a]\n", "contains itself"},
        {"name: " + std::string(100'000, '['), "too deeply"},
        {bomb, "too large"},
        {"name: " + std::string(2'000'000, 'a'), "larger than"},
        {"- a\n", "must be a mapping"},
        {"\n", "must be a mapping"},
        {"colour: red\n", "neither"},
        {"DOCUMENTATION: {options: {a: 1}}\n", "'a' in 'options'"},
    };
    for (const auto& each : cases) {
        const Site site(each.first);
        const Outcome done = site.doc();
        CHECK(done.status == 1);
        CHECK(contains(done.err, site.path("filter_plugins/slug.yml")));
        CHECK(contains(done.err, each.second));
    }
}

TEST_CASE("a list goes on past a broken sidecar") {
    const Outcome done = Site("name: [a\n").doc({"-l"});
    CHECK(done.status == 0);
    CHECK(contains(done.out, "ansible.legacy.slug"));
    CHECK(contains(done.err, "slug.yml"));
}
