// Short names.
#include <array>
#include <random>

#include "conformance/discovery/site.hpp"
#include "host/discovery/words.hpp"

using namespace conformance;

namespace {

struct TierFolder {
    std::string word;
    std::string folder;
};

const std::array<TierFolder, 6> tiers = {{{"playbook", Site::in_playbook()},
                                          {"role", Site::in_role("web")},
                                          {"collection", Site::in_collection("acme/tools")},
                                          {"user", Site::in_user()},
                                          {"system", "share/ansible/plugins/filter/"},
                                          {"builtin", Site::in_builtin()}}};

/// Runs with the sandbox's `share` as /usr/share, which only that process sees.
Outcome with_own_system_folder(const Site& site, const Words& arguments) {
    Words command{"unshare", "--map-root-user",
                  "--mount", "/bin/sh",
                  "-c",      R"(/bin/mount --bind share /usr/share && exec "$@")",
                  "sh",      site.program};
    command.insert(command.end(), arguments.begin(), arguments.end());
    command.insert(command.end(), site.options.begin(), site.options.end());
    return site.run(command);
}

}  // namespace

TEST_CASE("of every pair of tiers the earlier wins, with one warning that names both") {
    Site site;
    site.make_folder("site/roles/web");
    site.make_folder("share");
    site.options.insert(site.options.end(), {"--role", "web", "--collection", "acme.tools"});
    site.make_folder(Site::in_collection("acme/tools"));
    const bool can_mount = with_own_system_folder(site, {"--version"}).status == 0;
    if (!can_mount) MESSAGE("No mount namespace here: the system tier is left out.");

    for (size_t early = 0; early < tiers.size(); ++early) {
        for (size_t late = early + 1; late < tiers.size(); ++late) {
            const bool has_system = tiers[early].word == "system" || tiers[late].word == "system";
            if (has_system && !can_mount) continue;
            INFO(tiers[early].word, " over ", tiers[late].word);
            const auto put = [&](const TierFolder& tier) {
                const std::string file = site.pack(tier.folder + "p.so");
                return tier.word == "system" ? "/usr/" + tier.folder + "p.so" : file;
            };
            const std::string winner = put(tiers[early]);
            const std::string loser = put(tiers[late]);
            const Outcome done = has_system ? with_own_system_folder(site, {"which", "pick"})
                                            : site.ask({"which", "pick"});
            CHECK(done.status == 0);
            CHECK(done.out == winner + '\n');
            CHECK(lines_of(done.err).size() == 1);
            const std::string shadowing = winner + " (" + tiers[early].word + ") shadows ";
            const std::string shadowed = loser + " (" + tiers[late].word + ')';
            CHECK(contains(done.err, shadowing + shadowed));
            site.remove(tiers[early].folder + "p.so");
            site.remove(tiers[late].folder + "p.so");
        }
    }
}

TEST_CASE("--strict makes shadowing an error, and nothing else") {
    Site site;
    site.pack(Site::in_playbook() + "a.so", {"pick", "alone"});
    const std::string hidden = site.pack(Site::in_user() + "a.so");
    const Outcome done = site.ask({"which", "--strict", "pick"});
    CHECK(done.status == 1);
    CHECK(done.out.empty());
    CHECK(contains(done.err, "shadows " + hidden));
    CHECK(site.ask({"which", "--strict", "alone"}).status == 0);
}

TEST_CASE("each type is searched apart") {
    Site site;
    const std::string filter = site.pack(Site::in_user() + "a.so");
    const std::string test = site.write("site/test_plugins/a.so", Pack({"pick"}, "test").bytes);
    CHECK(site.ask({"which", "pick"}).out == filter + '\n');
    const Outcome done = site.ask({"which", "-t", "test", "pick"});
    CHECK(done.out == test + '\n');
    CHECK(done.err.empty());
}

TEST_CASE("the working directory is searched only when asked") {
    Site site;
    site.options.clear();
    const std::string local = site.pack("filter_plugins/a.so");
    const std::string user = site.pack(Site::in_user() + "a.so");
    const Outcome done = site.ask({"which", "pick"});
    CHECK(done.out == user + '\n');
    CHECK(count_of(done.err, "--playbook-dir") == 1);
    CHECK(site.ask({"which", "pick", "--playbook-dir", "."}).out == local + '\n');
    CHECK(site.ask({"which", "pick", "--playbook-dir", "site"}).err.empty());

    site.write("ansible.cfg", "[defaults]\nfilter_plugins = ./filter_plugins\n");
    const Outcome configured = site.ask({"which", "pick"});
    CHECK(configured.out == local + '\n');
    CHECK(configured.err.empty());
}

TEST_CASE("roles go in order, a dependency before its parent") {
    Site site;
    Words files;
    for (const char* role : {"base", "db", "web", "cache"}) {
        files.push_back(site.pack(Site::in_role(role) + "a.so"));
    }
    site.pack(Site::in_role("idle") + "a.so");
    site.write("site/roles/web/meta/main.yml", "dependencies: [{role: db, port: 1}, base]");
    site.write("site/roles/db/meta/main.yaml", "dependencies:\n- name: base\n");
    const auto all = site.json({"which", "--all", "pick", "--role", "web", "--role", "cache"});
    CHECK(column(field(all, "candidates"), "file") == files);

    site.write("site/roles/base/meta/main.yml", "dependencies: [web]");
    CHECK(contains(site.ask({"which", "pick", "--role", "web"}).err, "depends on itself"));
    site.write("site/roles/base/meta/main.yml", "dependencies: [gone]");
    CHECK(contains(site.ask({"which", "pick", "--role", "web"}).err, "'gone', which 'base'"));
}

TEST_CASE("a role is found by roles_path, by its folder, or in a collection") {
    Site site;
    const std::string file = site.pack("shared/common/filter_plugins/a.so");
    CHECK(site.ask({"which", "pick", "--role", "shared/common"}).out == file + '\n');
    CHECK(contains(site.ask({"which", "pick", "--role", "common"}).err, "was not found"));
    site.environment["ANSIBLE_ROLES_PATH"] = "shared";
    CHECK(site.ask({"which", "pick", "--role", "common"}).out == file + '\n');

    // As in Ansible, a collection's role has no plugins of its own, but its dependencies may.
    const std::string role = Site::site_root + "acme/tools/roles/setup/";
    site.pack(role + "filter_plugins/a.so");
    site.write(role + "meta/main.yml", "dependencies: [common]");
    const Outcome done = site.ask({"which", "pick", "--role", "acme.tools.setup"});
    CHECK(done.out == file + '\n');
    CHECK(done.err.empty());

    site.write(role + "inner/meta/main.yml", "dependencies: [common]");
    CHECK(site.ask({"which", "pick", "--role", "acme.tools.setup.inner"}).out == file + '\n');
}

TEST_CASE("listed collections go in their order, and the others in root order and by name") {
    Site site;
    const std::string zed = site.pack(Site::in_collection("acme/zed") + "a.so");
    const std::string mid = site.pack(Site::in_collection("acme/mid") + "a.so");
    const std::string abc = site.pack(Site::user_root + "abc/abc/plugins/filter/a.so");
    CHECK(column(field(site.json({"which", "--all", "pick"}), "candidates"), "file") ==
          Words{mid, zed, abc});
    CHECK(contains(site.ask({"which", "pick"}).err, "[NOTE]: The filter 'pick' is acme.mid.pick"));

    site.options.insert(site.options.end(),
                        {"--collection", "abc.abc", "--collection", "acme.zed"});
    CHECK(column(field(site.json({"which", "--all", "pick"}), "candidates"), "file") ==
          Words{abc, zed});
    CHECK_FALSE(contains(site.ask({"which", "pick"}).err, "NOTE"));
}

TEST_CASE("only a listed collection takes a builtin's name") {
    Site site;
    const std::string builtin = site.pack(Site::in_builtin() + "a.so");
    const std::string other = site.pack(Site::in_collection("acme/tools") + "b.so");
    CHECK(site.ask({"which", "--collection", "acme.tools", "pick"}).out == other + '\n');
    site.write(Site::in_collection("acme/tools") + "a.so", "torn");
    CHECK(site.which() == builtin);
    CHECK(column(field(site.json({"which", "--all", "pick"}), "passed_over"), "file") ==
          Words{other});
}

TEST_CASE("a configured path replaces the user's and the system's") {
    Site site;
    site.pack(Site::in_user() + "a.so");
    const Words files{site.pack("one/a.so"), site.pack("two/a.so")};
    site.environment["ANSIBLE_FILTER_PLUGINS"] = "one:two";
    CHECK(column(field(site.json({"which", "--all", "pick"}), "candidates"), "file") == files);
    CHECK_FALSE(contains(site.ask({"which", "-v", "pick"}).err, "/usr/share/ansible/plugins"));
}

TEST_CASE("files go in byte order, with those of __native among them") {
    Site site;
    Words files;
    for (const char* name : {"Z.so", "_x.so", "a.so", "__native/b.so", "c.so"}) {
        files.push_back(site.pack(Site::in_playbook() + name));
    }
    for (const char* name : {".hidden.so", "a.so.bak", "sub/a.so"}) {
        site.pack(Site::in_playbook() + name);
    }
    CHECK(column(field(site.json({"which", "--all", "pick"}), "candidates"), "file") == files);
}

TEST_CASE("a configured folder is searched two levels down, subfolders first") {
    Site site;
    Words files;
    for (const char* name : {"x/a.so", "y/a.so", "x/deep/a.so", "a.so"}) {
        files.push_back(site.pack(Site::in_user() + name));
    }
    site.pack(Site::in_user() + "x/deep/deeper/a.so");
    CHECK(column(field(site.json({"which", "--all", "pick"}), "candidates"), "file") == files);
}

TEST_CASE("one file reached by two paths is one candidate") {
    Site site;
    const std::string file = site.pack(Site::in_playbook() + "a.so");
    site.symlink(file, Site::in_user() + "b.so");
    site.environment["ANSIBLE_FILTER_PLUGINS"] = Site::in_playbook() + ':' + Site::in_user();
    const Outcome done = site.ask({"which", "--strict", "pick"});
    CHECK(done.out == file + '\n');
    CHECK(done.err.empty());
    CHECK(column(site.json({"list", "-t", "filter"}), "file") == Words{file});
}

TEST_CASE("resolution agrees with a model on seeded trees") {
    struct Place {
        std::string file;
        bool is_unlisted = false;
    };
    const std::vector<Place> places = {{Site::in_playbook() + "a.so"},
                                       {Site::in_playbook() + "__native/b.so"},
                                       {Site::in_playbook() + "c.so"},
                                       {Site::in_role("base") + "a.so"},
                                       {Site::in_role("web") + "a.so"},
                                       {Site::in_collection("acme/one") + "a.so", true},
                                       {Site::user_root + "abc/two/plugins/filter/a.so", true},
                                       {Site::in_user() + "sub/a.so"},
                                       {Site::in_user() + "a.so"},
                                       {Site::in_builtin() + "a.so"}};
    const Words names{"red", "green", "blue"};
    Site site;
    site.write("site/roles/web/meta/main.yml", "dependencies: [base]");
    site.options.insert(site.options.end(), {"--role", "web"});

    for (unsigned seed = 0; seed < 100; ++seed) {
        std::mt19937 random(seed);
        std::vector<Words> offers(places.size());
        std::vector<bool> is_torn(places.size());
        for (size_t i = 0; i < places.size(); ++i) {
            for (const std::string& name : names) {
                if (random() % 4 == 0) offers[i].push_back(name);
            }
            is_torn[i] = i + 1 < places.size() && random() % 15 == 0;
            site.write(places[i].file, is_torn[i] ? "torn" : Pack(offers[i]).bytes);
        }

        for (const std::string& name : names) {
            const auto has = [&](size_t i) { return host::includes(offers[i], name); };
            Words expected;
            std::string blocker;
            for (size_t i = 0; i < places.size() && blocker.empty(); ++i) {
                if (places[i].is_unlisted && has(places.size() - 1)) continue;
                if (is_torn[i] && expected.empty()) blocker = site.path(places[i].file);
                if (!is_torn[i] && has(i)) expected.push_back(site.path(places[i].file));
            }

            INFO("seed ", seed, ", ", name);
            if (expected.empty()) {
                CHECK(contains(site.which(name), blocker.empty() ? "No filter named" : blocker));
            } else {
                CHECK(column(field(site.json({"which", "--all", name}), "candidates"), "file") ==
                      expected);
            }
        }
    }
}
