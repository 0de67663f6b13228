// ansible.cfg, the environment and `config dump`.
#include "conformance/discovery/site.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"

using namespace conformance;

namespace {

std::string dumped(const Site& site, std::string_view name, std::string_view part = "value") {
    const host::Value all = site.json({"config", "dump"});
    return host::str(field(field(all, name), part));
}

std::string python_list(const Words& items) {
    std::string text;
    for (const std::string& item : items) text += (text.empty() ? "'" : ", '") + item + '\'';
    return '[' + text + ']';
}

constexpr std::string_view filters = "DEFAULT_FILTER_PLUGIN_PATH";

}  // namespace

TEST_CASE("the environment beats the file, which beats the default") {
    Site site;
    site.environment["ANSIBLE_HOME"] = "~/elsewhere";
    CHECK(dumped(site, filters) == python_list({site.path("home/elsewhere/plugins/filter"),
                                                "/usr/share/ansible/plugins/filter"}));
    CHECK(dumped(site, filters, "origin") == "default");

    const std::string file = site.write("home/.ansible.cfg", "[defaults]\nfilter_plugins = mine\n");
    CHECK(dumped(site, filters) == python_list({site.path("home/mine")}));
    CHECK(dumped(site, filters, "origin") == file);

    site.environment["ANSIBLE_FILTER_PLUGINS"] = "mine";
    CHECK(dumped(site, filters) == python_list({site.path("mine")}));
    CHECK(contains(site.ask({"config", "dump"}).out,
                   "DEFAULT_FILTER_PLUGIN_PATH(env: ANSIBLE_FILTER_PLUGINS) = ["));
}

TEST_CASE("one file is used, with no merging") {
    Site site;
    site.write("site/ansible.cfg", "[defaults]\n");
    const std::string home = site.write("home/.ansible.cfg", "[defaults]\nroles_path = r\n");
    CHECK(dumped(site, "CONFIG_FILE") == home);
    const std::string here = site.write("ansible.cfg", "[defaults]\n");
    CHECK(dumped(site, "CONFIG_FILE") == here);
    CHECK(dumped(site, "DEFAULT_ROLES_PATH", "origin") == "default");

    site.environment["ANSIBLE_CONFIG"] = "missing.cfg";
    CHECK(dumped(site, "CONFIG_FILE") == here);
    site.environment["ANSIBLE_CONFIG"] = "site";
    CHECK(dumped(site, "CONFIG_FILE") == site.path("site/ansible.cfg"));
    site.environment["ANSIBLE_CONFIG"] = site.write("a.conf", "");
    CHECK(contains(site.ask({"config", "dump"}).err, ".cfg or .ini"));
}

TEST_CASE("ansible.cfg in a world-writable working directory is skipped, with a warning") {
    const Site site;
    site.write("open/ansible.cfg", "[defaults]\nfilter_plugins = planted\n");
    site.set_mode("open", 0777);
    const Outcome done = site.ask({"config", "dump"}, {.directory = "open"});
    CHECK(contains(done.err, "world-writable"));
    CHECK_FALSE(contains(done.out, "planted"));
}

TEST_CASE("paths expand as in Ansible, except that an empty entry means nothing") {
    Site site;
    site.environment["ANSIBLE_CONFIG"] = site.write(
        "conf/a.cfg",
        "[defaults]\nFilter_Plugins: ~/a::$TOP/b:${TOP}c:{{CWD}}/d:../e/:$NONE:f # g ; h\n");
    site.environment["TOP"] = "/top";
    CHECK(dumped(site, filters) ==
          python_list({site.path("home/a"), "/top/b", "/topc", site.path("d"), site.path("e"),
                       site.path("conf/$NONE"), site.path("conf/f # g")}));
    site.environment["ANSIBLE_FILTER_PLUGINS"] = "";
    CHECK(dumped(site, filters) == "[]");
}

TEST_CASE("indented keys, continued values, long lines and the plural key") {
    const Site site;
    const std::string long_path = '/' + std::string(3000, 'x');
    site.write("ansible.cfg",
               "# comment\r\n[defaults]\r\n  callbacks_enabled = a,\n    'b'\n  roles_path = " +
                   long_path +
                   "\n  collections_paths = x\n  ansible_managed = \"Hands off\"\n"
                   "  [other]\nroles_path = y");
    CHECK(dumped(site, "CALLBACKS_ENABLED") == "['a', 'b']");
    CHECK(dumped(site, "DEFAULT_ROLES_PATH") == python_list({long_path}));
    CHECK(dumped(site, "DEFAULT_MANAGED_STR") == "Hands off");
    CHECK(dumped(site, "COLLECTIONS_PATHS", "origin") == "default");
}

TEST_CASE("a value keeps its blank lines, and long section names stay apart") {
    const Site site;
    const std::string section = "\n[galaxy_server." + std::string(60, 'x');
    site.write("ansible.cfg", "[defaults]\nansible_managed = a\n\n  b\n" + section + "1]\nurl = a" +
                                  section + "2]\nurl = b");
    CHECK(dumped(site, "DEFAULT_MANAGED_STR") == "a\n\nb");
}

TEST_CASE("a malformed ansible.cfg is an error at its line") {
    const Site site;
    for (const char* text : {"[defaults]\n\nno value\n", "\n\nhome = x\n", "[a]\nk = 1\nk = 2\n"}) {
        const std::string file = site.write("ansible.cfg", text);
        CHECK(contains(site.which(), file + ":3:"));
    }
}
