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

TEST_CASE("allow_broken_conditionals takes a result's truth, and an empty condition as true") {
    Site site(R"(
  vars: {word: text, zero: 0, blank: ""}
  tasks:
    - {debug: , when: [word, "", "{{ blank }}", null, 1]}
    - {debug: , when: zero}
    - {debug: , when: [0]}
    - {debug: , when: blank}
)");
    CHECK(site.test().status == 1);
    site.environment["ANSIBLE_ALLOW_BROKEN_CONDITIONALS"] = "yes";
    const Outcome done = site.test();
    CHECK(contains(done.out, "ok=1    changed=0    unreachable=0    failed=0    skipped=3"));
    CHECK(count_of(done.err, "DEPRECATION") == 1);
}

TEST_CASE("hash_behaviour = merge joins dicts at every level of precedence") {
    const Site site(R"(
  vars: {other: {o: 1}, d: {deep: {play: 1}, list: [1], made: "{{ other }}"}}
  vars_files: [more.yml]
  roles: [web]
  tasks:
    - set_fact: {d: {replaced: 1}}
    - set_fact: {d: {fact: 1}}
    - assert:
        that:
          - d | list == ['deep', 'list', 'made', 'fact', 'first', 'second']
          - "d.deep == {'default': 1, 'play': 1, 'file': 1}"
          - "d.list == [2] and d.made == {'x': 1}"
          - hostvars.localhost.d | list == ['fact', 'first', 'second']
          - "other == {'o': 2}"
      loop: [{o: 2}]
      loop_control: {loop_var: other}
)");
    site.write("ansible.cfg", "[defaults]\nhash_behaviour = merge\n");
    site.write("more.yml", "d: {deep: {file: 1}, list: [2], made: {x: 1}}");
    site.write("roles/web/defaults/main.yml", "d: {deep: {default: 1}}");
    const Outcome done = site.test({"-e", "{d: {first: 1}}", "-e", "{d: {second: 1}}"});
    CHECK_MESSAGE(done.status == 0, done.out, done.err);

    site.write("hosts.json", R"({"all": {"hosts": ["a"], "vars": {"d": {"deep": {"group": 1}}}}})");
    const Outcome fleet = site.host(
        {"render", "-", "-i", "hosts.json", "-o", "out", "--role", "roles/web", "-e", "@more.yml"},
        {.input = "{{ d.deep | join }} {{ hostvars.a.d.deep | join }}"});
    CHECK_MESSAGE(site.read("out") == "defaultgroupfile groupfile", fleet.err);

    site.write("ansible.cfg", "[defaults]\nhash_behaviour = Merge\n");
    CHECK(contains(site.test().err, "must be replace or merge"));
}

TEST_CASE("a dict that is merged with a decrypted one stays secret") {
    Site site(R"(
  vars: {d: {user: app}}
  vars_files: [vault.yml]
  tasks:
    - debug: {var: d}
    - assert: {that: d.user ~ d.token | length == 'app6'}
)");
    site.environment["ANSIBLE_HASH_BEHAVIOUR"] = "merge";
    site.write("password", "key\n");
    site.write("vault.yml", site.host({"eval", "'d: {token: sesame}' | vault('key')"}).out);
    const Outcome done = site.test({"--vault-password-file", "password"});
    CHECK(contains(done.out, "ok=2"));
    CHECK_FALSE(contains(done.out + done.err, "sesame"));
}

TEST_CASE("a folder in group_vars hides the file of its name, and in a role the file wins") {
    const Site site("  roles: [web]\n  tasks: [include_tasks: file=show.yml]\n");
    site.write("show.yml", "- debug: {msg: '{{ group }} {{ role }}'}");
    site.write("group_vars/all.yml", "group: file");
    site.write("group_vars/all/a.yml", "group: folder");
    site.write("roles/web/vars/main.yml", "role: file");
    site.write("roles/web/vars/main/a.yml", "role: folder");
    CHECK(contains(site.test().out, "folder file"));
}

TEST_CASE("private_role_vars and no_log are taken from the settings") {
    const Site site("  roles: [web]\n  tasks: [debug: {msg: 'play {{ port is defined }}'}]\n");
    site.write("roles/base/defaults/main.yml", "port: 80");
    site.write("roles/web/meta/main.yml", "dependencies: [base]");
    site.write("roles/web/tasks/main.yml", "- debug: {msg: 'role {{ port }}'}");
    CHECK(contains(site.test().out, "play True"));
    site.write("ansible.cfg", "[defaults]\nprivate_role_vars = yes\n");
    CHECK(contains(site.test().out, "role 80"));
    CHECK(contains(site.test().out, "play False"));
    site.write("ansible.cfg", "[defaults]\nno_log = yes\n");
    CHECK_FALSE(contains(site.test().out, "role 80"));
}

TEST_CASE("-e keeps a word that is no pair in _raw_params, with a warning that does not show it") {
    const Outcome done = Sandbox().host(
        {"eval", "[a, b, c, _raw_params]", "-e", "a=x\\ sesame b=1 \\ c=2\r", "-e", ""});
    CHECK(done.out == R"(["x\\", "1", "2", "sesame"])"
                      "\n");
    CHECK(contains(done.err, "NAME=VALUE"));
    CHECK_FALSE(contains(done.err, "sesame"));
}

TEST_CASE("~ starts at the home folder, after -e @ and in vars_files") {
    const Site site("  vars_files: [~/a.yml]\n  tasks: [assert: {that: a + b == 3}]\n");
    site.write("home/a.yml", "a: 1");
    site.write("home/b.yml", "b: 2");
    CHECK(site.test({"-e", "@~/b.yml"}).status == 0);
}

TEST_CASE(
    "a role's include is sought in its tasks/ first, and its import beside the importing file") {
    const Site site("  roles: [web]\n");
    site.write("roles/web/tasks/main.yml", "- import_tasks: sub/one.yml");
    site.write("roles/web/tasks/sub/one.yml", "- include_tasks: two.yml");
    site.write("roles/web/tasks/sub/two.yml", "- debug: msg=inner");
    CHECK(contains(site.test().out, "inner"));
    site.write("roles/web/tasks/two.yml", "- debug: msg=outer");
    CHECK(contains(site.test().out, "outer"));
    site.write("roles/web/tasks/sub/one.yml", "- import_tasks: two.yml");
    CHECK(contains(site.test().out, "inner"));
}

TEST_CASE("a collection's role goes by its full name, and a failed task by its rendered one") {
    const Site site("  collections: [acme.tools]\n  roles: [web]\n");
    site.write("collections/ansible_collections/acme/tools/roles/web/tasks/main.yml", R"(
- block: [{name: "Try {{ n }}", fail: , vars: {n: 1}}]
  rescue: [debug: {msg: "{{ role_name }} {{ ansible_role_name }} {{ ansible_failed_task.name }}"}]
)");
    const std::string shown = site.test().out;
    CHECK(contains(shown, "TASK [acme.tools.web : Try 1]"));
    CHECK(contains(shown, "\"web acme.tools.web Try 1\""));
}
