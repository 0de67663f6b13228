// The command line, `list` and `doctor`.
#include "conformance/discovery/site.hpp"
#include "host/value/print.hpp"

using namespace conformance;

TEST_CASE("bad usage gives status 2, and help gives 0") {
    const Sandbox box;
    for (const Words& words : {Words{},
                               {"nonsense"},
                               {"--json", "list"},
                               {"which"},
                               {"which", "a", "b"},
                               {"which", "-t", "nonsense", "a"},
                               {"list", "--nonsense"},
                               {"config"},
                               {"config", "view"}}) {
        const Outcome done = box.host(words);
        CHECK(done.status == 2);
        CHECK(done.out.empty());
        CHECK(contains(done.err, "--help"));
    }
    for (const std::string command : {"which", "list", "config", "doctor"}) {
        CHECK(contains(box.host({"--help"}).out, "  " + command));
        const Outcome done = box.host({command, "--help"});
        CHECK(done.status == 0);
        CHECK(contains(done.out, "--json"));
        CHECK(contains(done.out, "Example"));
    }
    CHECK(box.host({"--version"}).out.starts_with("plugin-host "));
}

TEST_CASE("a repeated option takes one value each time, wherever the name stands") {
    const Site site;
    const std::string file = site.pack(Site::in_role("a") + "a.so");
    site.make_folder("site/roles/b");
    CHECK(site.ask({"which", "--role", "b", "--role", "a", "pick"}).out == file + '\n');
}

TEST_CASE("a missing playbook directory or a full disk is a failure") {
    const Sandbox box;
    CHECK(contains(box.host({"list", "--playbook-dir", "gone"}).err, box.path("gone")));
    const Outcome full =
        box.run({"sh", "-c", R"("$0" config dump >/dev/full)", build_path("bin/plugin-host")});
    CHECK(full.status == 1);
    CHECK(contains(full.err, "No space left"));
}

TEST_CASE("the inspecting commands run no pack's code") {
    const Site site;
    site.copy(fixture_pack("tattler"), Site::in_playbook() + "a.so");
    for (const Words& words : {Words{"which", "tattle"},
                               {"which", "--all", "-v", "tattle"},
                               {"list"},
                               {"doc", "-t", "filter", "tattle"},
                               {"doc", "-t", "filter", "-l"},
                               {"doc", "-t", "filter", "-F"},
                               {"doctor"},
                               {"config", "dump"},
                               {"eval", "1"}}) {
        INFO(words.front());
        CHECK(site.ask(words).status == 0);
        CHECK_FALSE(site.exists("loaded"));
    }
    CHECK(site.ask({"eval", "1 | tattle"}).out == "1\n");
    CHECK(site.exists("loaded"));
}

TEST_CASE("nor does export") {
    const Sandbox box;
    box.write("lab/galaxy.yml", "{namespace: lab, name: tale, version: 1.0.0}");
    box.copy(fixture_pack("tattler"), "lab/plugins/filter/a.so");
    CHECK(box.host({"export", "lab", "-o", "out"}).status == 0);
    CHECK_FALSE(box.exists("loaded"));
}

TEST_CASE("list gives each name's file, tier and version, and marks the shadowed") {
    const Site site;
    const std::string local = site.pack(Site::in_playbook() + "a.so");
    const std::string first = site.pack(Site::in_collection("acme/one") + "a.so", {"pick", "own"});
    const std::string second = site.pack(Site::in_collection("acme/two") + "a.so", {"more"});
    site.write(Site::site_root + "acme/one/galaxy.yml", "version: 1.10\n");
    site.write(Site::site_root + "acme/two/MANIFEST.json",
               R"({"collection_info": {"version": "2.0.1"}})");

    const host::Value rows = site.json({"list", "-t", "filter"});
    CHECK(column(rows, "full_name") ==
          Words{"ansible.legacy.pick", "acme.one.pick", "acme.one.own", "acme.two.more"});
    CHECK(column(rows, "file") == Words{local, first, first, second});
    CHECK(column(rows, "tier") == Words{"playbook", "collection", "collection", "collection"});
    CHECK(column(rows, "version") == Words{"None", "1.10", "1.10", "2.0.1"});
    CHECK(column(rows, "shadowed_by") == Words{"None", local, "None", "None"});
    CHECK(column(site.json({"list", "acme.one"}), "shadowed_by") == Words{local, "None"});
    CHECK(count_of(site.ask({"list"}).out, "(shadowed)") == 1);
    CHECK(site.ask({"list", "--strict"}).status == 1);
    CHECK(contains(site.ask({"list", "acme.gone"}).err, "Cannot use supplied collection"));

    const std::string broken = site.write(Site::site_root + "acme/one/galaxy.yml", "[");
    const Outcome done = site.ask({"list"});
    CHECK(done.status == 0);
    CHECK(contains(done.err, broken));
}

TEST_CASE("a file's name cannot drive the terminal") {
    const Site site;
    site.pack(Site::in_playbook() + "\x1b[2J.so");
    site.write(Site::in_playbook() + "z\x1b[2J.so", "torn");
    for (const Words& words : {Words{"which", "pick"}, {"list"}, {"doctor"}, {"list", "--json"}}) {
        const Outcome done = site.ask(words);
        CHECK(contains(done.out, "[2J"));
        CHECK_FALSE(contains(done.out + done.err, "\x1b"));
    }
}

TEST_CASE("doctor reports each kind of trouble") {
    Site site;
    site.pack(Site::in_playbook() + "a.so");
    site.pack(Site::in_collection("acme/tools") + "a.so", {"other"});
    CHECK(site.ask({"doctor", "--strict"}).out == "No problems found.\n");

    site.pack(Site::in_builtin() + "a.so");
    site.pack(Site::user_root + "acme/tools/plugins/filter/a.so", {"other"});
    site.write("site/test_plugins/torn.so", "torn");
    site.write("site/callback_plugins/a.so", Pack({"timer"}, "callback").bytes);
    site.pack("site/plugins/filter/a.so");
    site.pack(Site::in_playbook() + "sub/a.so");
    site.pack(Site::site_root + "acme/tools/roles/web/filter_plugins/a.so");
    const host::Value findings = site.json({"doctor"});
    CHECK(column(findings, "kind") == Words{"hidden-collection", "not-enabled", "refused",
                                            "shadowing", "unsearched", "unsearched", "unsearched"});
    CHECK(column(findings, "path")[2] == site.path("site/test_plugins/torn.so"));
    CHECK(site.ask({"doctor", "--strict"}).status == 1);

    site.environment["ANSIBLE_CALLBACKS_ENABLED"] = "timer";
    CHECK_FALSE(contains(site.ask({"doctor"}).out, "not enabled"));
    site.pack(Site::in_user() + "a.so");
    site.environment["ANSIBLE_FILTER_PLUGINS"] = "elsewhere";
    CHECK(contains(site.ask({"doctor"}).out, "(env: ANSIBLE_FILTER_PLUGINS) replaces it"));
}
