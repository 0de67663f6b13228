#include "conformance/support/harness.hpp"

using namespace conformance;

namespace {

/// What bash offers for the last word.
std::string completions(const Words& typed) {
    const Sandbox box;
    box.symlink(build_path("examples/site"), "site");
    Words command = {"bash", "-c",
                     R"sh(PATH=$0:$PATH; eval "$(plugin-host completion bash)"
                        COMP_WORDS=(plugin-host "$@") COMP_CWORD=$#; _plugin_host; echo "${COMPREPLY[*]}")sh",
                     build_path("bin")};
    command.insert(command.end(), typed.begin(), typed.end());
    return lines_of(box.run(command).out).at(0);
}

}  // namespace

TEST_CASE("bash completes commands, options, their values and the names of plugins") {
    CHECK(completions({"do"}) == "doc doctor");
    CHECK(completions({"which", "--pl"}) == "--playbook-dir");
    CHECK(completions({"doc", "-t", "fi"}) == "filter");
    CHECK(completions({"which", "--playbook-dir", "site", "to_ci"}) == "to_cidr");
    CHECK(completions({"doc", "--playbook-dir", "site", "--type", "=", "test", "example"}) ==
          "example_corp.platform.netmask");
    CHECK(completions({"doc", "-l", "--playbook-dir", "site", "ex"}) == "example_corp.platform");
    CHECK(completions({"which", "--playbook-dir", ""}).empty());
}

TEST_CASE("the man page has every command, with its options") {
    const Sandbox box;
    const std::string page = box.host({"manual"}).out;
    const Words commands = lines_of(box.host({"completion", "bash", "--next", "values"}).out);
    CHECK(commands.size() > 10);
    for (const std::string& command : commands)
        CHECK(contains(page, ".SS \\&plugin\\-host " + command + " "));
    CHECK(contains(page, "\\-\\-run\\-impure"));
}

TEST_CASE("new refuses a bad name, and overwrites nothing") {
    const Sandbox box;
    for (const char* name : {"acme", "a.b.c", "Acme.net", "acme.", "../a.b", "ansible.builtin"}) {
        CHECK(box.host({"new", name, "kit"}).status == 2);
    }
    box.write("kit/galaxy.yml", "mine");
    const Outcome done = box.host({"new", "acme.net", "kit"});
    CHECK(done.status == 1);
    CHECK(contains(done.err, "galaxy.yml exists"));
    CHECK(box.read("kit/galaxy.yml") == "mine");
    CHECK_FALSE(box.exists("kit/CMakeLists.txt"));
}
