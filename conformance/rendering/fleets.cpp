// One template for each host of an inventory.
#include <set>

#include "conformance/support/outcomes.hpp"

namespace conformance {
namespace {

/// As `ansible-inventory --list --export` prints it. Expected values are ansible-playbook's.
constexpr std::string_view listing = R"({
    "_meta": {"hostvars": {"web2.example.com": {"size": 81}}},
    "all": {"children": ["ungrouped", "eu", "prod"], "vars": {"size": 0, "tier": "none"}},
    "db": {"hosts": ["db1", "10.0.0.9"]},
    "eu": {"hosts": ["web1", "db1"]},
    "prod": {"children": ["web", "db"], "vars": {"size": 1, "tier": "prod"}},
    "ungrouped": {"hosts": ["lone"]},
    "web": {"hosts": ["web2.example.com", "web1"], "vars": {"size": 80}}})";

Outcome render_all(const Sandbox& box, const std::string& source, Words more = {}) {
    more.insert(more.begin(),
                {"render", "-", "-i", "hosts.json", "-o", "out/{{ inventory_hostname }}"});
    return box.host(more, {source});
}

void write_numbered_hosts(const Sandbox& box, int count) {
    std::string names = "\"0\"";
    for (int i = 1; i < count; ++i) names += ", \"" + std::to_string(i) + '"';
    box.write("hosts.json", R"({"web": {"hosts": [)" + names + R"(], "vars": {"seen": []}}})");
}

TEST_CASE("each host has its groups' variables, its own, and the others'") {
    const Sandbox box;
    box.write("hosts.json", listing);
    printed(
        render_all(box, "{{ inventory_hostname_short }} {{ size }} {{ tier }} {{ group_names }}"));
    CHECK(box.read("out/lone") == "lone 0 none ['ungrouped']");
    CHECK(box.read("out/web1") == "web1 80 prod ['eu', 'prod', 'web']");
    CHECK(box.read("out/web2.example.com") == "web2 81 prod ['prod', 'web']");
    CHECK(box.read("out/10.0.0.9") == "10.0.0.9 1 prod ['db', 'prod']");
    printed(render_all(
        box,
        "{{ groups.all | join(' ') }}, {{ groups.prod | join(' ') }}, {{ hostvars.web1.size }}",
        {"-l", "lone"}));
    CHECK(box.read("out/lone") ==
          "lone web1 db1 web2.example.com 10.0.0.9, web2.example.com web1 db1 10.0.0.9, 80");
}

TEST_CASE("ansible_group_priority orders the groups of one depth, and is no variable") {
    const Sandbox box;
    box.write("hosts.json", R"({
        "a": {"hosts": ["h"], "vars": {"x": "a", "y": "a", "ansible_group_priority": 5}},
        "b": {"children": ["deeper"], "vars": {"x": "b", "z": "b"}},
        "c": {"hosts": ["h"], "vars": {"z": "c", "ansible_group_priority": 0}},
        "deeper": {"hosts": ["h"], "vars": {"y": "deeper"}}})");
    printed(render_all(box, "{{ x }} {{ y }} {{ z }} {{ ansible_group_priority is defined }}"));
    CHECK(box.read("out/h") == "a deeper b False");
}

TEST_CASE("ansible_host is the host's name unless it is set, but not in hostvars") {
    const Sandbox box;
    box.write("hosts.json",
              R"({"web": ["a", "b"], "_meta": {"hostvars": {"b": {"ansible_host": "10.0.0.2"}}}})");
    printed(render_all(box, "{{ ansible_host }} {{ hostvars.a.ansible_host is defined }}"));
    CHECK(box.read("out/a") == "a False");
    CHECK(box.read("out/b") == "10.0.0.2 False");
}

TEST_CASE("the inventory stands between a role's defaults and its vars") {
    const Sandbox box;
    box.write("hosts.json", listing);
    box.write("web/defaults/main.yml", "size: role");
    box.write("web/vars/main.yml", "tier: role");
    printed(render_all(box, "{{ size }} {{ tier }}", {"--role", "./web"}));
    CHECK(box.read("out/web1") == "80 role");
}

TEST_CASE("--limit chooses the hosts that ansible does") {
    const std::map<std::string, Words> chosen = {{"prod:&eu", {"db1", "web1"}},
                                                 {"web*:!web1", {"web2.example.com"}},
                                                 {"!prod", {"lone"}},
                                                 {R"(~(db|web)\d$)", {"db1", "web1"}},
                                                 {"web[0]", {"web2.example.com"}},
                                                 {"web[-1]", {"web1"}},
                                                 {"web[1:]:lone", {"lone", "web1"}},
                                                 {"prod[1:2]", {"db1", "web1"}},
                                                 {"db1,lone", {"db1", "lone"}}};
    for (const auto& [pattern, hosts] : chosen) {
        const Sandbox box;
        box.write("hosts.json", listing);
        printed(render_all(box, "", {"--limit", pattern}));
        CHECK(names_in(box, "out") == hosts);
    }
}

TEST_CASE("--limit takes patterns from a file, however it was saved") {
    for (const char* text : {"db1\nweb*\n!web1\n",
                             "\xef\xbb\xbf"
                             "db1\r\n\r\n web* \r\n!web1"}) {
        const Sandbox box;
        box.write("hosts.json", listing);
        box.write("my site.retry", text);
        printed(render_all(box, "", {"--limit", "@my site.retry:&eu"}));
        CHECK(names_in(box, "out") == Words{"db1"});
        printed(render_all(box, "", {"--limit", "lone, @my site.retry"}));
        CHECK(names_in(box, "out") == Words{"db1", "lone", "web2.example.com"});
        CHECK(contains(refusal(render_all(box, "", {"--limit", "@gone"})), "gone: No such file"));
    }
}

TEST_CASE("hostvars keeps nothing of chance from one host to the next") {
    const Sandbox box;
    write_numbered_hosts(box, 50'000);
    const Outcome done =
        box.host({"render", "-", "-i", "hosts.json", "-o", "{{ inventory_hostname }}", "--diff",
                  "-j", "1", "-e", R"({"draw": {"n": "{{ (2 ** 62) | random }}"}})"},
                 {.input = "{{ hostvars['7'].draw.n }}\n", .timeout_seconds = 60});
    std::set<std::string> draws;
    for (const std::string& line : lines_of(printed(done))) {
        if (line.starts_with('+') && !line.starts_with("++")) draws.insert(line);
    }
    CHECK(draws.size() == 50'000);
}

TEST_CASE("what stands among new files is replaced, followed or reported as it is alone") {
    const Sandbox box;
    write_numbered_hosts(box, 200);
    box.write("out/50", "old");
    box.set_mode("out/50", 0640);
    box.symlink("../elsewhere", "out/100");
    box.make_folder("out/150");
    // Few descriptors, as each file that waits for its name holds one.
    box.write("t.j2", "{{ inventory_hostname }}!");
    CHECK(refusal(in_shell(box, R"(ulimit -n 24
        "$0" render t.j2 -i hosts.json -o 'out/{{ inventory_hostname }}' -j 2)")) ==
          "[ERROR]: 150: Cannot write out/150: Is a directory\n[ERROR]: 1 of 200 hosts failed.\n");
    CHECK(mode_of(box, "out/50") == "640");
    CHECK(box.read("elsewhere") == "100!");
    for (const std::string& name : names_in(box, "out")) {
        if (name != "150") CHECK(box.read("out/" + name) == name + '!');
    }
    CHECK(names_in(box, "out").size() == 200);
}

TEST_CASE("the output is the same for any number of threads") {
    const Sandbox box;
    write_numbered_hosts(box, 300);
    const std::string source = "{% set _ = seen.append(inventory_hostname | int) %}{{ seen }}\n";
    const std::string alone = printed(render_all(box, source, {"--diff", "-j", "1"}));
    CHECK(contains(alone, "\n+[299]\n"));
    CHECK(printed(render_all(box, source, {"--diff", "-j", "7"})) == alone);
    CHECK_FALSE(box.exists("out"));
}

TEST_CASE("a host that fails is named, and the others are written") {
    const Sandbox box;
    write_numbered_hosts(box, 3);
    box.write("out/1", "old");
    const std::string message =
        refusal(render_all(box, "{{ 2 // (inventory_hostname | int - 1) }}"));
    CHECK(message.starts_with("[ERROR]: 1: "));
    CHECK(message.ends_with("[ERROR]: 1 of 3 hosts failed.\n"));
    CHECK(box.read("out/0") + box.read("out/1") + box.read("out/2") == "-2old2");
}

TEST_CASE("a host's name cannot lead out of the output folder") {
    const Sandbox box;
    box.write("hosts.json", R"({"web": ["../up", "a/../../up", "..", "/rooted", "rack/a"]})");
    const std::string message = refusal(render_all(box, "x"));
    CHECK(count_of(message, "is not a plain path inside 'out/'") == 4);
    CHECK_FALSE(box.exists("up"));
    CHECK(names_in(box, "out") == Words{"rack"});
    CHECK(box.read("out/rack/a") == "x");
}

TEST_CASE("two hosts with one path are refused before anything is written") {
    const Sandbox box;
    box.write("hosts.json", listing);
    CHECK(contains(refusal(box.host({"render", "-", "-i", "hosts.json", "-o", "out/{{ tier }}"})),
                   "The hosts web1 and db1 would both write out/prod."));
    CHECK_FALSE(box.exists("out"));
}

TEST_CASE("Ctrl-C leaves only whole files") {
    for (const char* signal : {"INT", "TERM", "HUP"}) {
        const Sandbox box;
        write_numbered_hosts(box, 5000);
        box.write("t.j2", "{{ 'x' * 200000 }}");
        const Outcome done = in_shell(box, R"(
            env --default-signal "$0" render t.j2 -i hosts.json -o 'out/{{ inventory_hostname }}' -j 8 &
            until [ -e out/20 ] || ! kill -0 $!; do :; done
            kill -s "$1" $!
            wait $!
            kill -l $?
            find out -type f '(' -name '.*' -o ! -size 200000c ')')",
                                      {signal});
        CHECK(lines_of(done.out) == Words{signal});
    }
}

}  // namespace
}  // namespace conformance
