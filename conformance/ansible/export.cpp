// What `export` writes and refuses. No Ansible runs here.
#include "conformance/ansible/fixtures.hpp"

namespace conformance {
namespace {

const std::string exported = "out/ansible_collections/lab/probe/";

struct Exporting : Sandbox {
    Exporting() { make_probe_collection(*this); }
    Outcome run_export() const { return host({"export", "probe", "-o", "out"}); }
};

TEST_CASE_FIXTURE(Exporting, "packs go to __native, with stubs, sidecars and the runtime") {
    CHECK(succeeding(run_export()).out == path("out/ansible_collections/lab/probe") + "\n");
    for (const char* file :
         {"galaxy.yml", "plugins/filter/__native/probe.so", "plugins/filter/probe.py",
          "plugins/lookup/ask.py", "plugins/plugin_utils/plugin_host_bridge/_runtime.abi3.so"}) {
        CHECK_MESSAGE(exists(exported + file), file);
    }
    CHECK_FALSE(exists(exported + "plugins/filter/probe.so"));
    CHECK(contains(read(exported + "plugins/filter/probe.py"), R"('it\'s\\"odd')"));
    CHECK(contains(read(exported + "plugins/filter/show.yml"), "\nDOCUMENTATION:\n"));
    CHECK(contains(read(exported + "plugins/filter/display.yml"), "Print as Python does"));
}

TEST_CASE_FIXTURE(Exporting, "the host reads an export as any other collection") {
    succeeding(run_export());
    environment["ANSIBLE_COLLECTIONS_PATH"] = path("out");
    const Outcome found = host({"which", "--strict", "-t", "lookup", "lab.probe.ask"});
    CHECK(found.out == path(exported + "plugins/lookup/__native/probe.so") + "\n");
    CHECK(found.err.empty());

    succeeding(host({"export", exported, "-o", "again"}));
    CHECK(read("again/ansible_collections/lab/probe/.plugin-host-export.json") ==
          read(exported + ".plugin-host-export.json"));
}

TEST_CASE_FIXTURE(Exporting, "a later export replaces and removes only its own files") {
    succeeding(run_export());
    write(exported + "notes.txt", "mine");
    write("probe/plugins/filter/show.yml", "name: show\nshort_description: Changed\n");
    remove("probe/plugins/lookup");
    succeeding(run_export());
    CHECK(contains(read(exported + "plugins/filter/show.yml"), "Changed"));
    CHECK_FALSE(exists(exported + "plugins/lookup/ask.py"));
    CHECK(read(exported + "notes.txt") == "mine");
}

TEST_CASE_FIXTURE(Exporting, "a file that export did not write stops it") {
    const std::string stub = exported + "plugins/filter/probe.py";
    SUBCASE("one that was there first") {}
    SUBCASE("one that was edited") { succeeding(run_export()); }
    SUBCASE("a link") { symlink(write("elsewhere.py", ""), stub); }
    write(stub, "mine");
    write("probe/new.txt", "");
    const Outcome refused = run_export();
    CHECK(refused.status == 1);
    CHECK(contains(refused.err, path(stub)));
    CHECK(read(stub) == "mine");
    CHECK_FALSE(exists(exported + "new.txt"));
}

TEST_CASE_FIXTURE(Exporting, "a collection that cannot work is refused") {
    std::string reason;
    SUBCASE("a name in two packs") {
        copy(fixture_pack("probe"), "probe/plugins/filter/__native/second.so");
        reason = "is defined twice";
    }
    SUBCASE("a name in a pack and in Python") {
        write("probe/plugins/filter/old.py",
              "class FilterModule:\n    def filters(self):\n        return {'pick': len}\n");
        reason = "'lab.probe.pick' is defined twice";
    }
    SUBCASE("a torn pack") {
        write("probe/plugins/test/probe.so", read("probe/plugins/filter/probe.so").substr(0, 5000));
        reason = "plugins/test/probe.so";
    }
    SUBCASE("a world-writable pack") {
        set_mode("probe/plugins/test/probe.so", 0777);
        reason = "world-writable";
    }
    SUBCASE("a name that would lead out of the destination") {
        write("probe/galaxy.yml", "{namespace: .., name: probe}");
        reason = "'namespace'";
    }
    SUBCASE("no packs") {
        remove("probe/plugins");
        reason = "no packs";
    }
    const Outcome refused = run_export();
    CHECK(refused.status == 1);
    CHECK(contains(refused.err, reason));
    CHECK_FALSE(exists("out"));
}

TEST_CASE("a playbook's folder can be exported onto itself, again and again") {
    Sandbox box;
    box.copy(fixture_pack("probe"), "site/filter_plugins/probe.so");
    box.write("site/filter_plugins/show.yml", "name: show\naliases: [display]\n");
    for (int turn = 0; turn < 2; ++turn) {
        succeeding(box.host({"export", "site", "-o", "site/"}));
        CHECK(box.exists("site/filter_plugins/display.yml"));
        CHECK(box.read("site/filter_plugins/show.yml") == "name: show\naliases: [display]\n");
    }
    CHECK(box.host({"which", "--strict", "--playbook-dir", "site", "show"}).out ==
          box.path("site/filter_plugins/probe.so") + "\n");
}

}  // namespace
}  // namespace conformance
