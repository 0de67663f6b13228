// Files as editors on other systems save them. Each gives the clean file's result, or a message
// that names the cause.
#include "conformance/support/harness.hpp"

using namespace conformance;

namespace {

const std::string byte_order_mark = "\xef\xbb\xbf";
const std::string collection = "collections/ansible_collections/acme/text/";

std::string replaced(std::string_view text, char old, std::string_view replacement) {
    std::string result;
    for (const char& byte : text) result += byte == old ? replacement : std::string_view(&byte, 1);
    return result;
}

/// Of ASCII text.
std::string in_utf16(std::string_view text) {
    std::string result = "\xff\xfe";
    for (const char byte : text) result += {byte, '\0'};
    return result;
}

Words harmless_forms(const std::string& text) {
    return {text,
            byte_order_mark + text,
            replaced(text, '\n', "\r\n"),
            byte_order_mark + replaced(text, '\n', "\r\n"),
            replaced(text, '\n', "\r"),
            text.substr(0, text.size() - 1),
            '\n' + text + " \n\n"};
}

/// A playbook folder whose name has a space and an accent.
struct Site : Sandbox {
    Site() {
        const std::string pack = build_path("examples/site/filter_plugins/slug.so");
        copy(pack, folder + "filter_plugins/slug.so");
        copy(pack, folder + collection + "plugins/filter/slug.so");
        save("roles/base/defaults/main.yml", "depth: 2\n");
        save("motd.j2", "Welcome\n");
    }
    void save(const std::string& file, std::string_view text) const { write(folder + file, text); }
    Outcome ask(Words words) const {
        words.insert(words.end(), {"--playbook-dir", "."});
        return host(words, {.directory = folder});
    }

    const std::string folder = "my café/";
};

struct Sample {
    std::string file;
    std::string text;
    Words command;
    std::string expected;
};

const Sample samples[] = {
    {"vars.yml", "# été\na: >\n  é\n  b\nz: 1\n", {"eval", "a", "-e", "@vars.yml"}, "é b\n"},
    {"VARS.JSON", "{\n\"a\": \"é\"\n}\n", {"eval", "a", "-e", "@VARS.JSON"}, "é\n"},
    {"filter_plugins/slug.yml",
     "name: slug\ndescription: >\n  é\n  b\nnotes: c\n",
     {"doc", "slug"},
     "\n  é b\n"},
    {"site.yaml",
     "- hosts: localhost\n  tasks:\n  - debug: msg=é\n",
     {"test", "site.yaml"},
     "\"msg\": \"é\""},
    {"ansible.cfg",
     "# été\n[defaults]\nansible_managed = é\n",
     {"config", "dump"},
     "ansible.cfg) = é\n"},
    {collection + "galaxy.yml",
     "authors: [é]\nname: text\nversion: 1.2.3\n",
     {"list", "acme.text"},
     " 1.2.3 "},
    {collection + "meta/runtime.yml",
     "plugin_routing:\n  filter:\n    old: {redirect: acme.text.slug}\n",
     {"eval", "'A b' | acme.text.old"},
     "a-b\n"},
    {"roles/web/meta/main.yml",
     "dependencies:\n- base\n",
     {"eval", "depth", "--role", "web"},
     "2\n"},
    {"hosts.json",
     "{\n\"all\": {\"hosts\": [\"é\"]}\n}\n",
     {"render", "motd.j2", "-i", "hosts.json", "-o", "{{ inventory_hostname }}", "--diff"},
     "+++ é\n"},
};

void check_result(const Site& site, const Sample& sample) {
    const Outcome done = site.ask(sample.command);
    CHECK_MESSAGE(done.status == 0, done.err);
    CHECK(contains(done.out, sample.expected));
}

}  // namespace

TEST_CASE("a byte order mark, other line ends and blank lines change nothing") {
    for (const Sample& sample : samples) {
        const Site site;
        for (const std::string& form : harmless_forms(sample.text)) {
            INFO(sample.file, ": ", form);
            site.save(sample.file, form);
            check_result(site, sample);
        }
    }
}

TEST_CASE("a file may be a symbolic link") {
    for (const Sample& sample : samples) {
        INFO(sample.file);
        const Site site;
        site.symlink(site.write("kept elsewhere", sample.text), site.folder + sample.file);
        check_result(site, sample);
    }
}

TEST_CASE("UTF-16 is read, or is said to be the trouble") {
    for (const Sample& sample : samples) {
        INFO(sample.file);
        const Site site;
        const std::string ascii = replaced(replaced(sample.text, '\xc3', ""), '\xa9', "e");
        site.save(sample.file, ascii);
        const std::string clean = site.ask(sample.command).out;
        site.save(sample.file, in_utf16(ascii));
        const Outcome done = site.ask(sample.command);
        CHECK((done.status == 0 ? done.out == clean : bool(contains(done.err, "UTF-8"))));
    }
}

TEST_CASE("no-break spaces around a key or a value in ansible.cfg are blanks") {
    const Site site;
    site.save("ansible.cfg", "[defaults]\nroles_path\u00a0=\u00a0/srv/roles\u00a0\n");
    CHECK(contains(site.ask({"config", "dump"}).out, "= ['/srv/roles']\n"));
}

TEST_CASE("an upper-case ending that Ansible would not read earns a warning") {
    const Site site;
    site.save("roles/web/defaults/main.YML", "a: 1\n");
    site.save("roles/web/vars/main/more.Yaml", "a: 2\n");
    const Outcome done = site.ask({"eval", "a is defined", "--role", "web"});
    CHECK(done.out == "false\n");
    CHECK(contains(done.err, "main.YML is not read"));
    CHECK(contains(done.err, "more.Yaml is not read"));

    site.save("filter_plugins/slug.YML", "name: slug\n");
    CHECK(contains(site.ask({"doc", "slug"}).err, "slug.YML is not read"));
}

TEST_CASE("the csvfile and ini lookups read each harmless form") {
    const Site site;
    const std::tuple<std::string, std::string> files[] = {
        {"port,80\nuser,web\n", "q('csvfile', 'port', 'user', file='data', delimiter=',')"},
        {"[global]\nport = 80\nuser = web\n", "q('ini', 'port', 'user', file='data')"},
        {"port=80\nuser=web\n", "q('ini', 'port', 'user', file='data', type='properties')"}};
    for (const auto& [text, expression] : files) {
        for (const std::string& form : harmless_forms(text)) {
            site.save("data", form);
            const std::string answer = site.ask({"eval", expression}).out;
            CHECK(answer == "[\"80\", \"web\"]\n");
        }
    }
}

TEST_CASE("lint passes over no playbook or template in silence") {
    const Site site;
    const std::string playbook = "- hosts: all\n  tasks: [{debug: , when: 1 is nope}]\n";
    site.save("a/SITE.YML", playbook);
    site.save("b/site.yml", in_utf16(playbook));
    site.save("c/group_vars/all.json", R"({"a": "{{ 1 | nope }}"})");
    for (const char* folder : {"a", "b", "c"}) CHECK(site.ask({"lint", folder}).status == 1);

    site.save("d/templates/motd.j2", in_utf16("{{ 1 }}\n"));
    site.save("d/templates/logo.png", std::string(4, '\0'));
    const std::string report = site.ask({"lint", "d"}).out;
    CHECK(contains(report, "motd.j2: warning: This has zero bytes"));
    CHECK_FALSE(contains(report, "logo.png"));
}

TEST_CASE("a byte order mark is named where it spoils a vault or its password") {
    const Site site;
    const std::string vault = site.ask({"eval", "'a: 1' | vault('clé')"}).out;
    const Words command{"eval", "a", "-e", "@vault.yml", "--vault-password-file", "password"};
    site.save("vault.yml", replaced(vault, '\n', "\r\n"));
    for (const char* password : {"clé", "clé\r\n", " clé\n\n"}) {
        site.save("password", password);
        CHECK(site.ask(command).out == "1\n");
    }
    site.save("password", byte_order_mark + "clé\n");
    CHECK(contains(site.ask(command).err, "password starts with a byte order mark"));
    site.save("vault.yml", byte_order_mark + vault);
    CHECK(contains(site.ask(command).err, "vault.yml is not decrypted, as a byte order mark"));
}
