#include <sstream>

#include "conformance/play/site.hpp"
#include "host/support/files.hpp"

using namespace conformance;

namespace {

Words words_of(const std::string& text) {
    std::istringstream stream(text);
    Words words;
    for (std::string word; stream >> word;) words.push_back(word);
    return words;
}

}  // namespace

TEST_CASE("recaps equal those that record.sh took from ansible-playbook") {
    Sandbox box;
    box.copy(source_path("conformance/play/playbooks"), "site");
    const Words runs = lines_of(host::read_file(source_path("conformance/play/recaps.txt")));
    REQUIRE(runs.size() >= 10);
    for (const std::string& run : runs) {
        const size_t colon = run.find(':');
        const Outcome done =
            box.host(words_of("test " + run.substr(0, colon)), {.directory = "site"});
        INFO(run, "\n", done.out, done.err);
        CHECK(words_of(done.out.substr(done.out.rfind(" : ") + 2)) ==
              words_of(run.substr(colon + 1)));
        CHECK(done.status == (contains(run, "failed=0") ? 0 : 1));
    }
}

TEST_CASE("a broken expectation fails with its item, its message and its place") {
    const Outcome done = Site(R"(
  tasks:
    - assert:
        that: item is even
        fail_msg: "{{ item }} is odd"
      loop: [2, 7]
)")
                             .test();
    CHECK(done.status == 1);
    CHECK(contains(done.out, "failed: [localhost] (item=7)"));
    CHECK(contains(done.out, "7 is odd"));
    CHECK(contains(done.out, "site.yml:5:15"));
    CHECK(contains(done.out,
                   "localhost                  : ok=0    changed=0    unreachable=0    failed=1"));
}

TEST_CASE("what is not supported is refused by name before anything runs") {
    const std::pair<const char*, const char*> refusals[] = {
        {"    - command: date\n", "'command'"},
        {"    - {debug: , delegate_to: web, when: false}\n", "'delegate_to'"},
        {"    - debug: {message: hello}\n", "'message'"},
        {"    - {block: [], rescue: [{copy: }]}\n", "'copy'"},
        {"    - {block: [], loop: [1]}\n", "'loop'"},
        {"    - {debug: , loop: [1], loop_control: {lable: x}}\n", "'lable'"},
        {"    - {debug: , with_nothing: [1]}\n", "'nothing'"},
        {"    - {debug: , fail: }\n", "both 'debug' and 'fail'"},
        {"    - assert: {fail_msg: no}\n", "'that'"},
        {"    - include_tasks: more.yml\n", "'shell'"},
        {"    - import_tasks: gone.yml\n", "not found"},
        {"  roles: [shelling]\n", "'shell'"},
        {"  roles: [{role: shelling, become: true}]\n", "'become'"},
        {"  handlers: []\n", "'handlers'"},
        {"  gather_facts: true\n", "'gather_facts'"},
        {"- hosts: web\n", "'hosts'"},
        {"- import_playbook: site.yml\n", "'import_playbook'"}};
    for (const auto& [part, name] : refusals) {
        const std::string play = std::string("  tasks:\n    - debug:\n") + part;
        const Site site(play);
        site.write("more.yml", "- shell: date\n");
        site.write("roles/shelling/tasks/main.yml", "- shell: date\n");
        const Outcome done = site.test();
        INFO(play);
        CHECK(done.status == 1);
        CHECK(contains(done.err, name));
        CHECK(done.out.empty());
    }
}

TEST_CASE("a file that includes or imports itself for ever is stopped") {
    for (const std::string action : {"include_tasks", "import_tasks"}) {
        const Site site("  tasks:\n    - " + action + ": again.yml\n");
        site.write("again.yml", "- " + action + ": again.yml\n");
        const Outcome done = site.test();
        CHECK(done.status == 1);
        CHECK(contains(done.err, "nested at most"));
    }
}

TEST_CASE("data is never run as code") {
    const Site site(R"(
  tasks:
    - set_fact: {data: "{{ lookup('file', 'data') }}"}
    - {assert: {that: "{{ data }}"}, ignore_errors: true}
    - {debug: {var: "{{ data }}"}, ignore_errors: true}
)");
    site.write("data", "lookup('pipe', 'touch ran') == ''");
    CHECK(contains(site.test().out, "ignored=2"));
    CHECK_FALSE(site.exists("ran"));
}

TEST_CASE("--json gives the results and the recap, and nothing else") {
    const Site site("  tasks:\n    - {name: Greet, debug: {msg: hello}}\n");
    site.write("run.json", site.test({"--json"}).out);
    CHECK(site.host({"eval", "-e", "@run.json",
                     "[tasks[0].task, tasks[0].result.msg, recap.localhost.ok] | join(' ')"})
              .out == "Greet hello 1\n");
}

TEST_CASE("unsafe text in a list of assertions is never run") {
    const Site site(R"(
  vars:
    rules: [!unsafe "lookup('pipe', 'touch ran') == ''"]
  tasks:
    - assert: {that: "{{ rules }}"}
)");
    CHECK(site.test().status == 1);
    CHECK_FALSE(site.exists("ran"));
}
