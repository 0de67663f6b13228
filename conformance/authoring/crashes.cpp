#include "conformance/support/harness.hpp"

using namespace conformance;

TEST_CASE("a pack that crashes ends the run with a line that names the plugin and its file") {
    const Sandbox box;
    const std::string pack = box.copy(fixture_pack("misbehaving"), "filter_plugins/pack.so");
    box.write("page.j2", "{{ none | crashes_on_null }}");
    box.write("play.yml",
              "- hosts: localhost\n  gather_facts: false\n  tasks:\n"
              "    - debug: {msg: '{{ none | crashes_on_null }}'}\n      ignore_errors: true\n");
    const std::pair<Words, std::string> runs[] = {
        {{"eval", "none | crashes_on_null"}, "crashes_on_null' in " + pack + " crashed (SIGSEGV"},
        {{"render", "page.j2"}, "crashes_on_null' in " + pack},
        {{"test", "play.yml"}, "crashes_on_null' in " + pack},
        {{"eval", "[none] | map('crashes_on_null')"}, "crashes_on_null' in " + pack},
        {{"eval", "1 | overflows"}, "overflows' in " + pack + " crashed (SIGSEGV"},
        {{"eval", "('x' * 200000) | aborts_on_huge"},
         "aborts_on_huge' in " + pack + " crashed (SIGABRT"},
        {{"eval", "1 | exits"}, "exits' in " + pack + " called exit()"},
    };
    for (const auto& each : runs) {
        Words words = each.first;
        words.insert(words.end(), {"--playbook-dir", "."});
        const Outcome done = box.host(words);
        CHECK(done.status == 1);
        CHECK(contains(done.err, each.second));
    }
}

TEST_CASE("so does one that overflows the stack of a fleet's other thread") {
    const Sandbox box;
    box.copy(fixture_pack("misbehaving"), "filter_plugins/pack.so");
    box.write("hosts.json", R"({"web": ["a", "b"]})");
    const Outcome done = box.host({"render", "-", "--playbook-dir", ".", "-i", "hosts.json", "-j",
                                   "2", "-o", "{{ inventory_hostname }}"},
                                  {"{{ 1 | overflows_in_thread }}"});
    CHECK(done.status == 1);
    CHECK(contains(done.err, "overflows_in_thread' in "));
}

TEST_CASE("so does one that crashes while it is loaded") {
    const Sandbox box;
    const std::string pack = box.copy(fixture_pack("dies_when_loaded"), "filter_plugins/pack.so");
    const Outcome done = box.host({"eval", "--playbook-dir", ".", "1 | unreachable"});
    CHECK(done.status == 1);
    CHECK(contains(done.err, "unreachable' in " + pack));
    CHECK(contains(done.err, "while it was being loaded"));
}
