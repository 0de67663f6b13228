// The fixture pack aborts when it is loaded, so these also show that lint runs no plugin's code.
#include "conformance/support/harness.hpp"

using namespace conformance;

namespace {

/// "FILE:LINE:COLUMN RULE" for each finding.
Words findings(const Sandbox& box, Words arguments) {
    arguments.insert(arguments.begin(), "lint");
    const Outcome done = box.host(arguments);
    CHECK_MESSAGE(done.status == (contains(done.out, ": error: ") ? 1 : 0), done.err);
    Words found;
    for (const std::string& line : lines_of(done.out)) {
        if (!line.starts_with('/')) continue;
        const size_t rule = line.rfind('[') + 1;
        found.push_back(line.substr(0, line.find(": ")).substr(box.path("x").size() - 1) + " " +
                        line.substr(rule, line.size() - rule - 1));
    }
    return found;
}

void add_pack(const Sandbox& box, const std::string& folder) {
    box.copy(fixture_pack("lint_names"), folder + "/names.so");
}

}  // namespace

TEST_CASE("unknown names are found wherever they stand") {
    const Sandbox box;
    box.write("a.j2",
              "{% if false %}{{ x | uper }}{% endif %}\n"
              "{{ [] | map('lowr') | selectattr('a', 'defind') }}\n"
              "{{ [] | map('select', 'od') }}\n"
              "{{ lookup('fille', 'x') is strng }}\n"
              "{% filter uper %}{% endfilter %}{% raw %}{{ x | unseen }}{% endraw %}\n"
              "{{ x | map(name) | map(attribute='a') | ansible.builtin.upper }}\n");
    CHECK(findings(box, {"a.j2"}) ==
          Words{"a.j2:1:22 unknown", "a.j2:2:13 unknown", "a.j2:2:39 unknown", "a.j2:3:23 unknown",
                "a.j2:4:11 unknown", "a.j2:4:28 unknown", "a.j2:5:11 unknown"});
    CHECK(contains(box.host({"lint", "a.j2"}).out, "upper"));
}

TEST_CASE("arguments are held to the plugin's parameters") {
    const Sandbox box;
    add_pack(box, "filter_plugins");
    box.write("a.j2",
              "{{ 1 | pad(widht=2) }}\n"
              "{{ 1 | pad(1, 2) }}\n"
              "{{ [] | map('pad', size=2) }}\n"
              "{{ lookup('file', 'x', rstip=false) }}\n"
              "{{ 1 | pad(width=2) | pad(*more) }}{{ q('file', 'x', errors='ignore') }}\n");
    CHECK(findings(box, {"--playbook-dir", ".", "a.j2"}) ==
          Words{"a.j2:1:8 arguments", "a.j2:2:8 arguments", "a.j2:3:13 arguments",
                "a.j2:4:11 arguments"});
}

TEST_CASE("a playbook is followed into its roles, includes and templates") {
    const Sandbox box;
    box.write("site.yml", R"(- hosts: all
  roles: [web, absent]
  tasks:
    - command: "echo {{ 1 | pad }} {{ 1 + }}"
      when: x | nope
    - assert: {that: [true, x is nope]}
      with_nope: []
    - block: [include_tasks: more.yml]
    - template: {src: odd.j2, variable_start_string: "<%", variable_end_string: "%>"}
    - debug: {msg: !unsafe "{{ 1 + }}"}
)");
    box.write("more.yml", "- debug: {var: x | nope}\n");
    box.write("templates/odd.j2", "{{ <% x | nope %>");
    add_pack(box, "roles/web/filter_plugins");
    box.write("roles/web/defaults/main.yml", "a: [b\n");
    box.write("roles/web/templates/conf.yml", "{% if x %}\n");
    box.write("roles/web/files/raw.j2", "{{");
    CHECK(findings(box, {"site.yml"}) ==
          Words{"more.yml:1:20 unknown", "roles/web/defaults/main.yml:2:1 syntax",
                "roles/web/templates/conf.yml:1:4 syntax", "site.yml:2:16 role",
                "site.yml:4:43 syntax", "site.yml:5:17 unknown", "site.yml:6:34 unknown",
                "site.yml:7:7 unknown", "templates/odd.j2:1:11 unknown"});
    CHECK(findings(box, {"."}) == findings(box, {"site.yml"}));
}

TEST_CASE(
    "one-line arguments and a role's condition are read, and its parameters are not keywords") {
    const Sandbox box;
    box.write("roles/web/tasks/main.yml", "- debug: var=x|nope\n");
    box.write("site.yml",
              "- hosts: all\n  roles: [{role: web, with_tls: true, when: x is nope}]\n");
    CHECK(findings(box, {"site.yml"}) ==
          Words{"roles/web/tasks/main.yml:1:16 unknown", "site.yml:2:50 unknown"});
}

TEST_CASE("a role on its own sees its plugins, and shadowing is an error only when strict") {
    const Sandbox box;
    add_pack(box, "web/filter_plugins");
    box.write("web/tasks/main.yml", "- debug: {msg: '{{ 1 | pad | indent }}'}\n");
    CHECK(findings(box, {"web"}) == Words{"web/tasks/main.yml:1:30 shadowed"});
    CHECK(box.host({"lint", "web"}).status == 0);
    CHECK(box.host({"lint", "web", "--strict"}).status == 1);
}

TEST_CASE("a collection's short, deprecated and removed names are reported") {
    const Sandbox box;
    const std::string collection = "collections/ansible_collections/acme/text";
    add_pack(box, collection + "/plugins/filter");
    box.write(collection + "/meta/runtime.yml", R"(plugin_routing:
  filter:
    old: {redirect: acme.text.pad, deprecation: {warning_text: Use pad., removal_version: 3.0.0}}
    gone: {tombstone: {warning_text: Use pad., removal_version: 2.0.0}}
)");
    box.write("a.j2",
              "{{ 1 | pad }}\n{{ 1 | acme.text.old }}\n{{ 1 | acme.text.gone }}\n{{ 1 | "
              "acme.text.pad }}");
    CHECK(findings(box, {"--playbook-dir", ".", "a.j2"}) ==
          Words{"a.j2:1:8 short-name", "a.j2:2:8 deprecated", "a.j2:3:8 unusable"});
}

TEST_CASE("a hidden copy of a collection is shadowing too") {
    const Sandbox box;
    for (const std::string root : {"collections", "home/.ansible/collections"}) {
        add_pack(box, root + "/ansible_collections/acme/text/plugins/filter");
    }
    box.write("a.j2", "{{ 1 | acme.text.pad }}");
    CHECK(findings(box, {"--playbook-dir", ".", "a.j2"}) == Words{"a.j2:1:8 shadowed"});
}

TEST_CASE("vars files are followed, and a role's own tests are left to the role") {
    const Sandbox box;
    box.write("site.yml", R"(- hosts: all
  vars_files: [[gone.yml, a.yml]]
  roles: [web]
  tasks: [include_vars: b.yml]
)");
    for (const char* file : {"vars/a.yml", "b.yml"}) box.write(file, "x: '{{ 1 | nope }}'");
    add_pack(box, "roles/web/filter_plugins");
    box.write("roles/web/templates/.env", "{{ 1 | nope }}");
    box.write("roles/web/molecule/default/converge.yml",
              "- {hosts: all, roles: [web], name: '{{ 1 | pad | nope }}'}");
    const std::string hidden = "roles/web/templates/.env:1:8 unknown";
    CHECK(findings(box, {"site.yml"}) ==
          Words{"b.yml:1:12 unknown", hidden, "vars/a.yml:1:12 unknown"});
    CHECK(findings(box, {"roles/web"}) ==
          Words{"roles/web/molecule/default/converge.yml:1:50 unknown", hidden});
}

TEST_CASE("--json gives each finding's parts") {
    const Sandbox box;
    box.write("a.j2", "\n {{ x | nope }}");
    box.write("found.json", box.host({"lint", "--json", "a.j2"}).out);
    CHECK(box.host({"eval",
                    "(lookup('file', 'found.json') | from_json)[0] | dict2items"
                    " | selectattr('key', 'in', ['line', 'column', 'severity', 'rule'])"
                    " | map(attribute='value') | join(' ')"})
              .out == "2 9 error unknown\n");
}

TEST_CASE("a clean file passes in silence, and a missing one fails") {
    const Sandbox box;
    box.write("a.j2", "{{ lookup('pipe', 'touch ran') | default(1 / 0) }}");
    const Outcome done = box.host({"lint", "a.j2"});
    CHECK(done.status == 0);
    CHECK((done.out + done.err).empty());
    CHECK_FALSE(box.exists("ran"));
    CHECK(contains(box.host({"lint", "gone.j2"}).err, "gone.j2: No such file"));
}
