// What each command does when its surroundings fail it.
#include "conformance/support/outcomes.hpp"

namespace conformance {
namespace {

/// The example project, in the folder `site`.
struct Project : Sandbox {
    Project() {
        copy(build_path("examples/site"), "site");
        write("t.j2", "{{ 1 }}");
        write("bad.j2", "{{ 1 | nope }}");
        write("hosts.json", R"({"web": ["a"]})");
    }
};

const Words commands_that_print[] = {
    {"which", "upper"},
    {"list", "ansible.builtin", "-t", "test"},
    {"doc", "upper"},
    {"config", "dump"},
    {"doctor"},
    {"lint", "bad.j2"},
    {"eval", "1"},
    {"render", "t.j2"},
    {"render", "t.j2", "-i", "hosts.json", "-o", "{{ inventory_hostname }}", "--diff"},
    {"test", "site/checks.yml"},
    {"new", "acme.net", "kit"},
    {"check", "site/roles"},
    {"export", "site", "-o", "out"},
    {"--help"}};

TEST_CASE_FIXTURE(Project, "a full disk under standard output is named") {
    for (const Words& words : commands_that_print) {
        INFO(words.front());
        const std::string message = refusal(in_shell(*this, R"("$0" "$@" > /dev/full)", words));
        CHECK(contains(message, "standard output"));
        CHECK(contains(message, "No space left on device"));
    }
}

TEST_CASE_FIXTURE(Project, "a closed pipe ends the run quietly, with SIGPIPE's status") {
    const std::string script = R"(exec > >(:); wait $!; env --default-signal "$0" "$@")";
    for (const Words& words : commands_that_print) {
        INFO(words.front());
        CHECK_FALSE(contains(refusal(in_shell(*this, script, words), 141), "ERROR"));
    }
}

TEST_CASE_FIXTURE(Project, "nothing takes the place of a standard stream that is closed") {
    CHECK(contains(printed(in_shell(*this, R"("$0" check site/roles <&- 2>&-)")), "0 errors"));
    CHECK(contains(refusal(in_shell(*this, R"("$0" eval 1 >&-)")), "Bad file descriptor"));
}

TEST_CASE_FIXTURE(Project, "a command that ran out of room can simply be run again") {
    // Room for some of the files. The message goes through a pipe, which has no such limit.
    const std::string script = R"(set -o pipefail; prlimit --fsize=600 "$0" "$@" 2>&1 | cat >&2)";
    for (const Words& words : {Words{"new", "acme.net", "kit"}, {"export", "site", "-o", "out"}}) {
        CHECK(contains(refusal(in_shell(*this, script, words)), "File too large"));
        CHECK(printed(run({"find", words.back(), "-type", "f"})) == "");
        CHECK(host(words).status == 0);
    }
}

TEST_CASE_FIXTURE(Project, "a link loop is named") {
    symlink("loop", "loop");
    for (const Words& words : {Words{"render", "loop"},
                               {"render", "t.j2", "-o", "loop"},
                               {"render", "t.j2", "-i", "loop", "-o", "out"},
                               {"eval", "1", "-e", "@loop"},
                               {"test", "loop"},
                               {"lint", "loop"},
                               {"new", "acme.net", "loop"},
                               {"export", "loop", "-o", "out"},
                               {"export", "site", "-o", "loop"}}) {
        const std::string message = refusal(host(words));
        CHECK(message.starts_with("[ERROR]: Cannot "));
        CHECK(contains(message, "loop"));
        CHECK(message.ends_with(": Too many levels of symbolic links\n"));
    }
}

TEST_CASE_FIXTURE(Project, "a walk through a folder gets past links that go round") {
    symlink("loop", "site/loop");
    symlink("..", "site/roles/up");
    CHECK(host({"lint", "site"}).status == 0);
    CHECK(host({"check", "site/roles"}).status == 0);
    const Outcome exported = host({"export", "site", "-o", "out"});
    CHECK(exported.status == 0);
    CHECK(contains(exported.err, "site/loop is left out"));
}

TEST_CASE_FIXTURE(Project, "a folder in a file's place, and a missing folder, are named") {
    CHECK(contains(refusal(host({"render", "home"})), "home: Is a directory"));
    CHECK(contains(refusal(host({"render", "t.j2", "-o", "no/out"})), "no/out: No such file"));
}

TEST_CASE_FIXTURE(Project, "an unreadable folder is named, and never passed over in silence") {
    const std::string locked = "site/roles/web/vars";
    write(locked + "/main.yml", "a: 1");
    set_mode(locked, 0);
    for (const Words& words : {Words{"eval", "1", "--role", "site/roles/web"},
                               {"render", locked + "/main.yml"},
                               {"render", "t.j2", "-o", locked + "/out"},
                               {"lint", "site"},
                               {"check", "site"},
                               {"new", "acme.net", locked},
                               {"export", "site", "-o", "out"}}) {
        INFO(words.front());
        const std::string message = refusal(unprivileged(*this, words));
        CHECK(contains(message, locked));
        CHECK(message.ends_with(": Permission denied\n"));
    }
    set_mode("site/collections/ansible_collections/example_corp", 0);
    CHECK(contains(refusal(unprivileged(*this, {"which", "--playbook-dir", "site",
                                                "example_corp.platform.to_cidr"})),
                   "example_corp/platform: Permission denied"));
}

TEST_CASE_FIXTURE(Project, "a folder's name cannot drive the terminal") {
    const std::string odd = "\x1b[2J";
    copy(path("site"), odd);
    write(odd + "/bad.j2", "{{ 1 | nope }}");
    remove(odd + "/filter_plugins/slug.yml");
    for (const Words& words : {Words{"which", "--all", "-v", "slug", "--playbook-dir", odd},
                               {"doc", "slug", "--playbook-dir", odd},
                               {"doc", "-t", "filter", "-F", "--playbook-dir", odd},
                               {"lint", odd + "/bad.j2"},
                               {"render", odd + "/bad.j2"},
                               {"render", "t.j2", "-o", odd + "/new", "--diff"},
                               {"test", odd + "/bad.j2"},
                               {"check", odd + "/filter_plugins"},
                               {"new", "acme.net", odd + "/kit"},
                               {"export", "site", "-o", odd + "/out"}}) {
        INFO(words.front());
        const Outcome done = host(words);
        CHECK(contains(done.out + done.err, "\\x1b[2J"));
        CHECK_FALSE(contains(done.out + done.err, "\x1b"));
    }
}

}  // namespace
}  // namespace conformance
