// Exports, under the ansible-playbook on PATH. Each start of it is slow, so there are few.
#include "conformance/ansible/fixtures.hpp"

namespace conformance {
namespace {

struct WithAnsible : Sandbox {
    WithAnsible() {
        REQUIRE_MESSAGE(has_program("ansible-playbook"), "these tests need ansible-core");
    }

    /// Runs one of Ansible's commands, which must succeed with no warning.
    std::string ansible(const Words& command) const {
        const Outcome done = succeeding(run(command));
        CHECK_FALSE(contains(done.err, "WARNING"));
        return done.out;
    }
    std::string play(Words arguments) const {
        arguments.insert(arguments.begin(),
                         {"ansible-playbook", "-i", "localhost,", "-c", "local"});
        return ansible(arguments);
    }
};

TEST_CASE_FIXTURE(WithAnsible, "the example is built, installed, run and documented by Ansible") {
    succeeding(host({"export", example_collection, "-o", "out"}));
    ansible(
        {"ansible-galaxy", "collection", "build", "out/ansible_collections/example_corp/platform"});
    remove("out");
    ansible({"ansible-galaxy", "collection", "install", "--offline",
             "example_corp-platform-1.0.0.tar.gz"});

    copy(source_path("plugins/examples/site"), "site");
    CHECK(contains(play({"site/checks.yml"}), "failed=0"));

    const std::string listed =
        ansible({"ansible-doc", "-t", "filter", "-l", "example_corp.platform"});
    CHECK(contains(listed, "example_corp.platform.to_cidr"));
    CHECK(contains(listed, "example_corp.platform.to_haproxy_backend"));
    CHECK(contains(ansible({"ansible-doc", "-t", "filter", "example_corp.platform.to_cidr"}),
                   "netmask"));
}

TEST_CASE_FIXTURE(WithAnsible, "values, errors, services and events cross") {
    make_probe_collection(*this);
    succeeding(host({"export", "probe", "-o", "collections"}));
    succeeding(host({"export", example_collection, "-o", "collections"}));
    copy(source_path("conformance/ansible/playbooks/values.yml"), "values.yml");
    write("ansible.cfg", "[probe]\ncolour = 'red'\n");
    environment["ANSIBLE_CALLBACKS_ENABLED"] = "lab.probe.journal";

    const std::string log = play({"values.yml", "--vault-password-file", write("password", "pw")});
    CHECK(contains(log, "EVENT playbook_start\n"));
    CHECK(contains(log, "EVENT task_result Undefined values ok\n"));
    CHECK(contains(log, "EVENT task_result Fail failed\n"));
    CHECK(contains(log, "EVENT item_result Two collections ok 255.255.0.0\n"));
    CHECK(contains(log, "EVENT recap {'localhost': {'ok': "));

    const std::string pages = ansible({"ansible-doc", "--playbook-dir", ".", "-t", "filter",
                                       "lab.probe.display", "lab.probe.pick"});
    CHECK(contains(pages, "Print as Python does"));
    CHECK(contains(pages, "undocumented"));
}

TEST_CASE_FIXTURE(WithAnsible, "a playbook's loose packs keep their short names") {
    copy(build_path("examples/site"), "site");
    copy(fixture_pack("probe"), "site/lookup_plugins/probe.so");
    copy(fixture_pack("probe"), "site/test_plugins/probe.so");
    write("site/loose.yml", R"(
- hosts: localhost
  gather_facts: false
  vars: {word: Web Tier}
  tasks:
    - assert:
        that:
          - lookup('ask', 'word') | slug == 'web-tier'
          - "'a.b' | reverse_domain == 'b.a'"
          - "'255.0.0.0' | example_corp.platform.to_cidr == 8"
    - debug: {msg: "{{ word is text }}"}
      register: torn
      ignore_errors: true
    - assert: {that: "'test_plugins/__native/probe.so' in torn.msg"}
    - {import_role: {name: web}, when: false}
)");
    succeeding(host({"export", "site", "-o", "out"}));
    const std::string pack = "out/test_plugins/__native/probe.so";
    write(pack, read(pack).substr(0, 5000));
    CHECK(contains(play({"out/loose.yml"}), "failed=0"));
}

}  // namespace
}  // namespace conformance
