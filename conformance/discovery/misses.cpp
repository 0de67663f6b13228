// A miss explains itself.
#include "conformance/discovery/site.hpp"

using namespace conformance;

TEST_CASE("a miss is worded as Ansible words it") {
    const Site site;
    CHECK(site.ask({"which", "x"}).err.starts_with("[ERROR]: No filter named 'x'.\n"));
    CHECK(site.ask({"which", "-t", "test", "x"}).err.starts_with("[ERROR]: No test named 'x'.\n"));
    CHECK(contains(site.ask({"which", "-t", "lookup", "x"}).err,
                   "The lookup plugin 'x' was not found."));
}

TEST_CASE("a miss gives the folders searched, in order") {
    const Site site;
    const std::string text = site.which();
    size_t position = 0;
    for (const std::string& folder : {site.path("site/filter_plugins"), site.path(Site::site_root),
                                      site.path("home/.ansible/plugins/filter"),
                                      std::string("/usr/share/ansible/plugins/filter"),
                                      site.path(Site::own_root + "ansible/builtin")}) {
        position = text.find(folder, position);
        REQUIRE_MESSAGE(position != std::string::npos, folder, " in ", text);
    }
}

TEST_CASE("a miss gives near spellings") {
    Site site;
    site.pack(Site::in_playbook() + "a.so", {"to_cidr", "unlike"});
    site.pack(Site::in_collection("acme/tools") + "a.so", {"slugify"});
    CHECK(contains(site.which("to_cdir"), "Did you mean 'to_cidr'?"));
    CHECK(contains(site.which("slugfy"), "Did you mean 'acme.tools.slugify'?"));
    CHECK(contains(site.which("acme.tools.slugfy"), "Did you mean 'acme.tools.slugify'?"));
    CHECK(contains(site.which("acme.tols.slugify"), "Did you mean 'acme.tools'?"));
    CHECK_FALSE(contains(site.which("nothing"), "Did you mean"));
}

TEST_CASE("a miss finds the name under another type, or in a collection that was not listed") {
    Site site;
    site.write("site/test_plugins/a.so", Pack({"netmask"}, "test").bytes);
    CHECK(contains(site.which("netmask"), "There is a test named 'netmask'"));

    site.pack(Site::in_collection("acme/tools") + "a.so");
    site.make_folder(Site::site_root + "acme/other");
    CHECK(contains(site.ask({"which", "pick", "--collection", "acme.other"}).err,
                   "write acme.tools.pick, or give --collection acme.tools"));
}

TEST_CASE("a miss finds a collection that is a folder level off") {
    for (const std::string folder :
         {"site/collections/acme/tools", "site/ansible_collections/acme/tools",
          "site/collections/ansible_collections/tools",
          "site/collections/ansible_collections/acme.tools",
          "site/collections/ansible_collections/ansible_collections/acme/tools",
          "site/collections/ansible_collections/acme/tools/tools"}) {
        INFO(folder);
        const Site site;
        site.pack(folder + "/plugins/filter/a.so");
        CHECK(
            contains(site.which("acme.tools.pick"), site.path(folder) + " is a folder level off"));
        CHECK(contains(site.which("pick"), site.path(folder) + " is a folder level off"));
        CHECK(contains(site.ask({"doctor"}).out, site.path(folder) + " is a folder level off"));
    }
}

TEST_CASE("a miss finds folders that are not searched, and libraries with no table") {
    Site site;
    const std::string library = site.copy(fixture_pack("tableless"), Site::in_playbook() + "a.so");
    site.pack("site/plugins/filter/a.so");
    const std::string text = site.which();
    CHECK(contains(text, library + " exports no FilterModule table"));
    CHECK(contains(text, site.path("site/plugins/filter") + " is never searched"));

    site.options.clear();
    site.pack(Site::in_collection("acme/tools") + "a.so");
    for (const char* name : {"pick", "acme.tools.pick"}) {
        CHECK(contains(site.ask({"which", name}, {.directory = "site"}).err, "--playbook-dir"));
    }
}
