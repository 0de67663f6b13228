// Full names, collection roots and meta/runtime.yml.
#include "conformance/discovery/site.hpp"

using namespace conformance;

namespace {

std::string route(const Site& site, const std::string& collection, const std::string& entries) {
    return site.write(collection + "/meta/runtime.yml",
                      "plugin_routing: {filter: {" + entries + "}}");
}

const std::string tools = Site::site_root + "acme/tools";

}  // namespace

TEST_CASE("a full name looks in its collection only") {
    Site site;
    site.pack(Site::in_playbook() + "a.so", {"pick", "local"});
    const std::string file = site.pack(Site::in_collection("acme/tools") + "a.so");
    const Outcome done = site.ask({"which", "acme.tools.pick"});
    CHECK(done.out == file + '\n');
    CHECK(done.err.empty());
    CHECK(contains(site.which("acme.tools.local"), "No filter named 'acme.tools.local'."));
}

TEST_CASE("a collection's subfolder is part of the name") {
    Site site;
    const std::string file = site.pack(Site::in_collection("acme/tools") + "sub/__native/a.so");
    CHECK(site.which("acme.tools.sub.pick") == file);
    CHECK(contains(site.which("acme.tools.pick"), "write acme.tools.sub.pick"));
    CHECK(contains(site.which("pick"), "No filter named"));
    CHECK(contains(site.which("acme.tools.sub.__native.pick"), "No filter named"));

    site.symlink("..", Site::in_collection("acme/tools") + "sub/up");
    CHECK(column(site.json({"list", "-t", "filter"}), "full_name") == Words{"acme.tools.sub.pick"});
}

TEST_CASE("ansible.builtin cannot be overridden, and ansible.legacy skips collections") {
    Site site;
    const std::string builtin = site.pack(Site::in_builtin() + "a.so");
    site.pack(Site::in_collection("ansible/builtin") + "a.so");
    site.pack(Site::in_collection("acme/tools") + "a.so", {"pick", "other"});
    site.options.insert(site.options.end(), {"--collection", "acme.tools"});
    CHECK(site.which("ansible.legacy.pick") == builtin);
    CHECK(contains(site.which("ansible.legacy.other"), "No filter named"));

    const std::string local = site.pack(Site::in_playbook() + "a.so");
    CHECK(site.which("ansible.legacy.pick") == local);
    CHECK(site.which("ansible.builtin.pick") == builtin);
}

TEST_CASE("the first copy of a collection hides the later ones whole, with a warning") {
    Site site;
    const std::string file = "acme/tools/plugins/filter/a.so";
    const std::string own = site.pack(Site::own_root + file, {"pick", "newer"});
    CHECK(site.which("acme.tools.pick") == own);
    const std::string user = site.pack(Site::user_root + file);
    CHECK(site.which("acme.tools.pick") == user);
    const std::string local = site.pack(Site::site_root + file);

    for (const char* name : {"acme.tools.pick", "pick"}) {
        const Outcome done = site.ask({"which", name});
        CHECK(done.out == local + '\n');
        CHECK(count_of(done.err, "shadows") == 1);
        CHECK(contains(done.err, site.path(Site::user_root + "acme/tools")));
        CHECK(site.ask({"which", "--strict", name}).status == 1);
    }
    CHECK(contains(site.which("acme.tools.newer"), "which has that name"));
}

TEST_CASE("a root is written with or without ansible_collections, and counts once") {
    Site site;
    const std::string file = site.pack("extra/ansible_collections/acme/tools/plugins/filter/a.so");
    for (const char* roots : {"extra", "extra/ansible_collections/", "extra:./extra"}) {
        site.environment["ANSIBLE_COLLECTIONS_PATH"] = roots;
        CHECK(site.ask({"which", "--strict", "acme.tools.pick"}).out == file + '\n');
    }
}

TEST_CASE("a redirect beats a real plugin, crosses collections, and shows in --all") {
    Site site;
    site.pack(Site::in_collection("acme/tools") + "a.so", {"old"});
    const std::string target = site.pack(Site::in_collection("acme/next") + "a.so");
    route(site, tools, "old: {redirect: acme.tools.mid}, mid: {redirect: acme.next.pick}");
    CHECK(site.which("acme.tools.old") == target);
    CHECK(site.which("old") == target);
    CHECK(site.ask({"which", "--collection", "acme.tools", "mid"}).out == target + '\n');
    CHECK(contains(site.ask({"which", "--all", "acme.tools.old"}).out,
                   "acme.tools.mid -> acme.next.pick"));
}

TEST_CASE("deprecations warn and tombstones fail, in Ansible's words") {
    Site site;
    const std::string file = site.pack(Site::in_collection("acme/tools") + "a.so", {"old", "dead"});
    route(site, tools,
          "old: {deprecation: {warning_text: Use pick., removal_version: 3.0.0}},"
          "dead: {tombstone: {warning_text: Use pick., removal_date: 2020-01-31}}");
    const Outcome done = site.ask({"which", "acme.tools.old"});
    CHECK(done.out == file + '\n');
    CHECK(done.err ==
          "[DEPRECATION WARNING]: Filter \"acme.tools.old\" has been deprecated. Use pick. This "
          "feature will be removed from collection 'acme.tools' version 3.0.0.\n");
    CHECK(contains(site.which("acme.tools.dead"),
                   "The 'acme.tools.dead' filter plugin has been removed. Use pick. This feature "
                   "was removed from collection 'acme.tools' in a release after 2020-01-31."));
}

TEST_CASE("bad routing names its file") {
    Site site;
    for (const char* entries :
         {"a: {redirect: acme.tools.b}, b: {redirect: acme.tools.a}", "a: {redirect: acme.tools.a}",
          "a: {redirect: short}", "a: {redirect: acme.gone.a}", "a: 3", "a: {tombstone: [1]}",
          "a: {redirect: acme.tools.../../a}", "a: ["}) {
        INFO(entries);
        const std::string file = route(site, tools, entries);
        CHECK(contains(site.which("acme.tools.a"), file));
    }
}

TEST_CASE("a collection of the host's that only redirects yields to a real one in silence") {
    Site site;
    const std::string ours = site.pack(Site::own_root + "plugin_host/net/plugins/filter/a.so");
    route(site, Site::own_root + "ansible/utils", "pick: {redirect: plugin_host.net.pick}");
    CHECK(site.which("ansible.utils.pick") == ours);
    CHECK(contains(site.ask({"which", "--all", "ansible.utils.pick"}).out,
                   "-> plugin_host.net.pick"));

    const std::string real = site.pack(Site::user_root + "ansible/utils/plugins/filter/a.so");
    const Outcome done = site.ask({"which", "ansible.utils.pick"});
    CHECK(done.out == real + '\n');
    CHECK(done.err.empty());
}

TEST_CASE("a name is never a path") {
    Site site;
    site.pack(Site::in_collection("acme/tools") + "a.so");
    for (const char* name : {"../pick", "a/b", "..", "", "acme.tools../pick", "acme.tools..pick",
                             "acme.tools./.pick", "acme/tools.x.pick"}) {
        INFO(name);
        CHECK(contains(site.which(name), "nor hold '/', '..'"));
    }
    CHECK(site.ask({"which", "pick", "--collection", "../acme"}).status == 1);
    CHECK(site.ask({"list", "../acme.tools"}).status == 1);
}
