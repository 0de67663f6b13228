#include "conformance/play/site.hpp"

using namespace conformance;

namespace {

/// What a real XML parser makes of the report. `root` is its top element.
std::string from_report(const Site& site, const std::string& expression) {
    const Outcome done = site.run({"python3", "-c",
                                   "import xml.etree.ElementTree as tree\n"
                                   "root = tree.parse('report.xml').getroot()\n"
                                   "print(" +
                                       expression + ")"});
    CHECK_MESSAGE(done.status == 0, done.err);
    return done.out;
}

void check_hidden(Site& site, const Words& options, std::string_view secret) {
    const Outcome done = site.test_with_report(options);
    CHECK(contains(done.out, "failed=0"));
    CHECK(contains(done.out, "still shown"));
    CHECK_FALSE(contains(done.out + done.err + site.read("report.xml"), secret));
    Words as_json = options;
    as_json.emplace_back("--json");
    CHECK_FALSE(contains(site.test(as_json).out, secret));
}

}  // namespace

TEST_CASE("a playbook's own callback can take standard output") {
    Site site(
        "  tasks:\n    - {debug: , loop: [1, 2], when: item == 1}\n    - include_tasks: a.yml\n");
    site.write("a.yml", "- fail:\n");
    site.copy(fixture_pack("tracer"), "callback_plugins/tracer.so");
    site.environment["ANSIBLE_STDOUT_CALLBACK"] = "tracer";
    CHECK(lines_of(site.test().out) ==
          Words{"playbook_start", "play_start", "task_start", "item_result ok",
                "item_result skipped", "task_result ok", "task_start", "task_result ok", "include",
                "task_start", "task_result failed", "recap"});
}

TEST_CASE("a callback runs only when it is enabled, and its failure fails the run") {
    Site site("  tasks: [debug: ]\n");
    site.copy(fixture_pack("tracer"), "callback_plugins/tracer.so");
    CHECK(site.test().status == 0);

    site.write("ansible.cfg", "[defaults]\ncallbacks_enabled = quitter, tracer, absent\n");
    const Outcome done = site.test();
    CHECK(done.status == 1);
    CHECK(contains(done.out, "ok=1"));
    CHECK(count_of(done.err, "the disk is full") == 1);
    CHECK(contains(done.err, "Skipping the callback 'tracer'"));
    CHECK(contains(done.err, "Skipping the callback 'absent'"));

    site.environment["ANSIBLE_STDOUT_CALLBACK"] = "junit";
    CHECK(contains(site.test().err, "cannot be the stdout callback"));
}

TEST_CASE("junit counts the tasks, and keeps their text as text") {
    Site site(R"(
  tasks:
    - {name: '"/><injected a="&', debug: {msg: "]]></system-out><injected/>"}}
    - {debug: , when: false}
    - {fail: , ignore_errors: true}
    - {name: "\e[2J", fail: {msg: "\e<b>{{ lookup('file', 'binary') }}"}}
)");
    site.write("binary", "\xff\x01");
    const Outcome done = site.test_with_report();
    CHECK_FALSE(contains(done.out, "\x1b"));
    CHECK(from_report(site, "[root[0].get(key) for key in ('tests', 'failures', 'skipped')]") ==
          "['4', '1', '1']\n");
    CHECK(from_report(site, "root.findall('.//injected')") == "[]\n");
    CHECK(from_report(site, "root[0][0].get('name')") ==
          "[localhost] localhost: \"/><injected a=\"&\n");
    CHECK(from_report(site, "root.find('.//failure').get('message')") == "\\x1b<b>\\xff\\x01\n");

    site.environment["JUNIT_FAIL_ON_IGNORE"] = "true";
    site.test_with_report();
    CHECK(from_report(site, "root.get('failures')") == "2\n");
}

TEST_CASE("nothing under no_log reaches any output") {
    Site site(R"(
  vars: {token: sesame}
  tasks:
    - no_log: true
      ignore_errors: true
      block:
        - {name: "Use {{ token }}", debug: {msg: "{{ token }}"}}
        - {assert: {that: false, fail_msg: "{{ item }}"}, loop: ["{{ token }}"]}
        - debug: {msg: "{{ {}[token] }}"}
        - debug: {msg: "{{ lookup('file', token, errors='warn') }}"}
        - {include_tasks: more.yml, loop: ["{{ token }}"]}
    - {debug: {var: item}, loop: ["{{ token }}", plain], no_log: "{{ item != 'plain' }}"}
    - debug: {msg: still shown}
)");
    site.write("more.yml", "- debug: {var: item}\n");
    check_hidden(site, {}, "sesame");
}

TEST_CASE("nothing that was decrypted reaches any output, even by way of a fact") {
    Site site(R"(
  vars_files: [vault.yml]
  ignore_errors: true
  tasks:
    - {name: "Use {{ token }}", debug: {var: token}}
    - assert: {that: token | length == 6}
      ignore_errors: false
    - set_fact: {copied: "{{ token | reverse }}"}
      register: stored
    - fail: {msg: "{{ copied | reverse }}"}
    - debug: {msg: "{{ hostvars.localhost.stored.ansible_facts.copied | reverse }}"}
    - debug: {msg: "{{ {}[token] }}"}
    - debug: {msg: "{{ lookup('file', 'vault.yml') }}"}
    - {debug: , loop: "{{ token }}"}
    - {include_tasks: more.yml, loop: ["{{ token }}"]}
    - debug: {msg: still shown}
)");
    site.write("more.yml", "- debug: {var: item}\n");
    site.write("password", "key\n");
    site.write("vault.yml", site.host({"eval", "'token: sesame' | vault('key')"}).out);
    check_hidden(site, {"--vault-password-file", "password"}, "sesame");
}

TEST_CASE("the default callback reads ansible.cfg, and a variable overrides that") {
    Site site(R"(
  tasks:
    - {name: Quiet, debug: }
    - {name: Passed over, debug: , when: false}
    - {name: Loud, fail: }
)");
    site.write("ansible.cfg", "[defaults]\ndisplay_ok_hosts = no\ndisplay_skipped_hosts = no\n");
    const std::string shown = site.test().out;
    CHECK(count_of(shown, "TASK [") == 1);
    CHECK(contains(shown, "TASK [Loud]"));
    site.environment["ANSIBLE_DISPLAY_OK_HOSTS"] = "yes";
    CHECK(contains(site.test().out, "TASK [Quiet]"));
    site.write("ansible.cfg", "[defaults]\nforce_color = 1\n");
    CHECK(contains(site.test().out, "\x1b[0;31mfatal"));
}

TEST_CASE("a stdout callback in Python gives way to the default one, with a warning") {
    Site site("  tasks: [debug: ]\n");
    site.write("callback_plugins/pretty.py", "");
    site.environment["ANSIBLE_STDOUT_CALLBACK"] = "pretty";
    const Outcome done = site.test();
    CHECK(done.status == 0);
    CHECK(contains(done.out, "ok=1"));
    CHECK(contains(done.err, "'pretty', which is written in Python"));
}
