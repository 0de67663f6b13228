// Python plugins, called by the host through its worker.
#include "conformance/ansible/fixtures.hpp"
#include "conformance/support/outcomes.hpp"

namespace conformance {
namespace {

constexpr std::string_view filters = R"(
import datetime, os, subprocess, sys, time
import jinja2

def noisy(value):
    print("noise")
    os.write(1, b"more noise\n")
    return value + sys.stdin.read()

def refuse(reason):
    raise ValueError(reason)

def linger(path):
    child = subprocess.Popen(["sleep", "60"])
    with open(path + ".new", "w") as file:
        file.write(f"{os.getpid()} {child.pid}")
    os.rename(path + ".new", path)
    time.sleep(60)

class FilterModule:
    def filters(self):
        return {
            "same": lambda value: value,
            "show": lambda *args, **kwargs: repr((args, kwargs)),
            "head": lambda items: items[0],
            "tomorrow": lambda day: day + datetime.timedelta(days=1),
            "squares": lambda count: (i * i for i in range(count)),
            "braces": lambda text: "{{ " + text + " }}",
            "peek": jinja2.pass_context(lambda context, name: context[name]),
            "to_json": lambda value: "local",
            "die": lambda status: os._exit(status),
            "noisy": noisy,
            "refuse": refuse,
            "linger": linger,
        }
)";

constexpr std::string_view lookup = R"(
DOCUMENTATION = """
name: greet
options:
  word: {default: hello, type: str, vars: [{name: greet_word}], description: The greeting.}
"""
import ansible.template
from ansible.plugins.lookup import LookupBase

class LookupModule(LookupBase):
    def run(self, terms, variables=None, **kwargs):
        if kwargs.pop("render", False):
            self._templar.available_variables = variables
            trust = getattr(ansible.template, "trust_as_template", str)
            return [self._templar.template(trust("<{{ " + terms[0] + " }}>"))]
        self.set_options(var_options=variables, direct=kwargs)
        return [f"{self.get_option('word')} {variables[term]}" for term in terms]
)";

struct Mixed : Sandbox {
    Mixed() { write("filter_plugins/util.py", filters); }

    /// Each row is a request and a part of its answer. They share one worker.
    std::string check(std::initializer_list<std::pair<std::string_view, std::string_view>> rows,
                      Words options = {}) const {
        std::string requests;
        for (const auto& row : rows) requests.append(row.first).append("\n");
        options.insert(options.begin(), {"eval", "--batch", "--playbook-dir", "."});
        const Outcome done = host(options, {.input = requests});
        const Words answers = lines_of(done.out);
        REQUIRE_MESSAGE(answers.size() == rows.size(), done.out, done.err);
        auto answer = answers.begin();
        for (const auto& row : rows) CHECK_MESSAGE(contains(*answer++, row.second), row.first);
        return done.err;
    }
};

TEST_CASE_FIXTURE(Mixed, "values and errors cross to Python filters and tests, and back") {
    write(
        "test_plugins/long.py",
        "class TestModule:\n    def tests(self):\n        return {'long': lambda s: len(s) > 3}\n");
    const std::string log = check({
        {R"~({"expr": "1.5 | show((none, 2 ** 70), k={1: range(2)})"})~",
         "((1.5, (None, 1180591620717411303424)), {'k': {1: range(0, 2)}})"},
        {R"~({"expr": "v | same == v", "vars": {"v": ["é😀", {"a": "{{ -2 ** 65 }}"}]}})~", "true"},
        {R"~({"expr": "day | tomorrow", "vars_yaml": "day: 2024-02-28"})~", "2024-02-29"},
        {R"~({"expr": "4 | squares | last"})~", "9"},
        {R"~({"expr": "x", "vars": {"x": "{{ '6 * 7' | braces }}"}})~", "{{ 6 * 7 }}"},
        {R"~({"expr": "missing | same | default('skipped')"})~", "skipped"},
        {R"~({"expr": "v | head + 1", "vars": {"v": [41, "{{ 1 / 0 }}"]}})~", "42"},
        {R"~({"expr": "v | head | default(1)", "vars": {"v": ["{{ 1 / 0 }}"]}})~", "by zero"},
        {R"~({"expr": "'x' | peek", "vars": {"x": "{{ 'seen' | same }}"}})~", "seen"},
        {R"~({"expr": "['a', 'abcd'] | select('long') | join"})~", "\"abcd\""},
        {R"~({"expr": "'quiet' | noisy"})~", "\"quiet\""},
        {R"~({"expr": "'no good' | refuse"})~", "refuse' failed: no good"},
        {R"~({"expr": "1 | to_json"})~", "local"},
        {R"~({"expr": "3 | die"})~", "util.py: "},
        {R"~({"expr": "'again' | same"})~", "again"},
    });
    CHECK(contains(log, "more noise"));
    CHECK(count_of(log, "shadows") == 1);
}

TEST_CASE_FIXTURE(Mixed, "a Python lookup has its options, and reads only the variables it needs") {
    write("lookup_plugins/greet.py", lookup);
    write("collections/ansible_collections/lab/py/plugins/lookup/greet.py", lookup);
    check({
        {R"~({"expr": "lookup('greet', 'a')", "vars": {"a": "{{ 1 | same }}", "b": "{{ 1 | die }}"}})~",
         "hello 1"},
        {R"~({"expr": "lookup('lab.py.greet', 'a')", "vars": {"a": 2, "greet_word": "hi"}})~",
         "hi 2"},
        {R"~({"expr": "lookup('greet', 'a', word='yo')", "vars": {"a": 3}})~", "yo 3"},
        {R"~({"expr": "lookup('greet', 'a + 1', render=1)", "vars": {"a": 3, "b": "{{ 1 | die }}"}})~",
         "<4>"},
        {R"~({"expr": "lookup('greet', 'a')", "vars": {"a": "{{ gone }}"}})~",
         "'gone' is undefined"},
    });
}

TEST_CASE_FIXTURE(Mixed, "a file that computes its names is asked for them") {
    write("filter_plugins/a.py", "import not_installed\nFilterModule = not_installed.make()\n");
    write("filter_plugins/b.py",
          "class FilterModule:\n    def filters(self):\n"
          "        return {name[::-1]: str.title for name in ['reppu']}\n");
    const std::string log = check(
        {{R"~({"expr": "'ab cd' | upper"})~", "Ab Cd"}, {R"~({"expr": "[7, 8] | max"})~", ": 8}"}});
    CHECK(contains(log, "not_installed"));
}

TEST_CASE_FIXTURE(Mixed, "with no Ansible, the error names the plugin and its file") {
    write("python", "#!/bin/sh\nexec /usr/bin/python3 -S \"$@\"\n");
    set_mode("python", 0755);
    const Outcome done = host({"eval", "--playbook-dir", ".", "--python", "./python", "1 | same"});
    CHECK(done.status == 1);
    CHECK(contains(done.err, "same' failed"));
    CHECK(contains(done.err, path("filter_plugins/util.py")));
    CHECK(contains(done.err, "cannot load Ansible"));
}

TEST_CASE_FIXTURE(Mixed, "a host that is interrupted or killed leaves no process behind") {
    const std::string script = R"(
        env --default-signal "$0" eval --playbook-dir . "'pids' | linger" & host=$!
        while [ ! -e pids ] && kill -0 $host; do sleep 0.1; done
        kill -s "$1" $host
        sleep 1
        for pid in $(cat pids); do grep -s '^State:.*[RS] ' /proc/$pid/status; done
        test -s pids && rm pids
    )";
    for (const char* signal : {"INT", "KILL"}) {
        CHECK(succeeding(in_shell(*this, script, {signal})).out.empty());
    }
}

}  // namespace
}  // namespace conformance
