// The bytes that render gives, and what it does to files. Expected bytes are the template module's.
#include "conformance/support/outcomes.hpp"

namespace conformance {
namespace {

using namespace std::string_literals;

TEST_CASE("the template module's options") {
    const Sandbox box;
    const RunOptions spaced{"  {% if true %}\né\n  {% endif %}\nb\n\n"};
    CHECK(printed(box.host({"render", "-"}, spaced)) == "  é\n  b\n\n");
    CHECK(printed(box.host({"render", "-", "--no-trim-blocks", "--newline-sequence", "\\r\\n"},
                           spaced)) == "  \r\né\r\n  \r\nb\r\n\r\n");
    CHECK(printed(box.host({"render", "-", "--lstrip-blocks", "--output-encoding", "utf-16"},
                           spaced)) == "\xff\xfe\xe9\0\n\0b\0\n\0\n\0"s);
    CHECK(printed(box.host({"render", "-", "--block-start-string", "<%", "--block-end-string", "%>",
                            "--variable-start-string", "[[", "--variable-end-string", "]]",
                            "--comment-start-string", "<#", "--comment-end-string", "#>"},
                           {"<% if true %>\n[[ 1 ]]<# c #>{{ x }}\n<% endif %>\n"})) ==
          "1{{ x }}\n");
}

TEST_CASE("an encoding that is unknown, or lacks a character, writes nothing") {
    const Sandbox box;
    CHECK(contains(refusal(box.host({"render", "-", "--output-encoding", "nope"}), 2), "'nope'"));
    CHECK(contains(
        refusal(box.host({"render", "-", "--output-encoding", "ascii", "-o", "out"}, {"aé"})),
        "cannot be written as ascii"));
    CHECK_FALSE(box.exists("out"));
}

TEST_CASE("a template's own bytes pass through") {
    const Sandbox box;
    CHECK(printed(box.host({"render", "-"}, {"\xef\xbb\xbf{{ 1 }} caf\xe9"})) ==
          "\xef\xbb\xbf"
          "1 caf\xe9");
    CHECK(printed(box.host({"render", "-"}, {""})) == "");
}

TEST_CASE("the template module's variables") {
    const Sandbox box;
    const std::string file =
        box.write("web/templates/v.j2",
                  "{{ ansible_managed }}|{{ template_path }}|{{ template_fullpath }}|{{ "
                  "template_destpath }}|{{ template_mtime }}");
    box.run({"touch", "-d", "2020-01-02 03:04:05", file});
    printed(box.host({"render", "v.j2", "--role", "./web", "-o", "out"}));
    CHECK(box.read("out") == "Ansible managed|v.j2|" + file + "|out|2020-01-02 03:04:05");
}

TEST_CASE("an include searches the role, then the playbook's folder, then the template's") {
    const Sandbox box;
    const Words folders = {"roles/web/templates", "roles/web", "templates", ".",
                           "roles/web/templates/sub"};
    box.write("roles/web/templates/sub/top.j2", "{% include 'part' %}");
    for (const std::string& folder : folders) box.write(folder + "/part", folder);
    for (const std::string& folder : folders) {
        CHECK(printed(box.host({"render", "sub/top.j2", "--role", "web", "--playbook-dir", "."})) ==
              folder);
        box.remove(folder + "/part");
    }
}

TEST_CASE("-o replaces the file in one step, behind a link, and keeps its mode") {
    const Sandbox box;
    box.write("etc/real", "old");
    box.set_mode("etc/real", 0750);
    box.symlink("real", "etc/link");
    box.run({"ln", "etc/real", "as_it_was"});
    CHECK(printed(box.host({"render", "-", "-o", "etc/link"}, {"new"})) == "");
    CHECK(box.read("etc/real") == "new");
    CHECK(box.read("as_it_was") == "old");
    CHECK(mode_of(box, "etc/real") == "750");
    CHECK(names_in(box, "etc") == Words{"link", "real"});
}

TEST_CASE("a new file's mode follows the umask") {
    const Sandbox box;
    printed(in_shell(box, R"(umask 027; "$0" render - -o out)"));
    CHECK(mode_of(box, "out") == "640");
}

TEST_CASE("a failed render prints nothing and leaves the file") {
    const Sandbox box;
    box.write("etc/out", "old");
    const RunOptions failing{"{{ 'x' * 100000 }}{{ nope }}"};
    CHECK(contains(refusal(box.host({"render", "-"}, failing)), "'nope'"));
    CHECK(contains(refusal(box.host({"render", "-", "-o", "etc/out"}, failing)), "'nope'"));
    CHECK(box.read("etc/out") == "old");
    CHECK(names_in(box, "etc") == Words{"out"});
}

TEST_CASE("--diff writes nothing, and patch applies what it prints") {
    const Sandbox box;
    const Words texts = {"", "a", "a\n", "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n",
                         "0\n1\n3\n4\n5\n6\n7\n8\n9\nten"};
    for (const std::string& before : texts) {
        for (const std::string& after : texts) {
            box.write("out", before);
            const std::string diff =
                printed(box.host({"render", "-", "-o", "out", "--diff"}, {after}));
            CHECK(box.read("out") == before);
            CHECK(diff.empty() == (before == after));
            printed(box.run({"patch", "--silent", "--fuzz=0", "out"}, {diff}));
            CHECK(box.read("out") == after);
        }
    }
    CHECK(contains(printed(box.host({"render", "-", "-o", "new", "--diff"}, {"a\n"})), "\n+a\n"));
    CHECK_FALSE(box.exists("new"));
}

TEST_CASE("a full disk is named, and leaves the old file") {
    const Sandbox box;
    box.write("big.j2", "{{ 'x' * 100000 }}");
    box.write("etc/out", "old");
    CHECK(refusal(in_shell(box, R"(ulimit -f 8; "$0" render big.j2 -o etc/out)")) ==
          "[ERROR]: Cannot write etc/out: File too large\n");
    CHECK(box.read("etc/out") == "old");
    CHECK(names_in(box, "etc") == Words{"out"});
}

TEST_CASE("an output file that would not change is left alone") {
    const Sandbox box;
    box.write("same.j2", "{{ word }}\n");
    box.write("out", "old\n");
    REQUIRE(box.run({"ln", "out", "alias"}).status == 0);
    CHECK(box.host({"render", "same.j2", "-o", "out", "-e", "word=old"}).status == 0);
    CHECK(box.run({"test", "out", "-ef", "alias"}).status == 0);
    CHECK(box.host({"render", "same.j2", "-o", "out", "-e", "word=new"}).status == 0);
    CHECK(box.read("out") == "new\n");
    CHECK(box.read("alias") == "old\n");
}

}  // namespace
}  // namespace conformance
