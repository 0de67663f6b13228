// Python plugins among the packs.
#include "conformance/discovery/site.hpp"
#include "host/value/dict.hpp"
#include "host/value/json/json.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"

using namespace conformance;

namespace {

/// A filter file that fails if it is ever imported.
std::string filter_file(const std::string& body, const std::string& before = {}) {
    return "open('imported', 'w')\n" + before +
           "\nclass FilterModule:\n  def filters(self):\n    " + body + '\n';
}

const std::string packages = "venv/lib/python3.11/site-packages/";

/// Has an Ansible of a few files on PATH, whose interpreter counts its starts.
class PythonSite : public Site {
public:
    PythonSite() {
        write("venv/pyvenv.cfg", "");
        write(packages + "ansible/release.py", "");
        const std::string python =
            write("venv/bin/python3.11", "#!/bin/sh\necho >>" + write("starts", "") + "\nPATH=" +
                                             getenv("PATH") + " exec " PYTHON_PROGRAM " \"$@\"\n");
        set_mode(python, 0755);
        set_mode(write("bin/ansible", "#!" + python + '\n'), 0755);
    }

    std::string filter(const std::string& file, const std::string& name = "pick") const {
        return write(file, filter_file("return {'" + name + "': str}"));
    }
    size_t starts() const { return read("starts").size(); }
};

}  // namespace

TEST_CASE("Python files and packs share the tiers and the order of a folder, for one start") {
    PythonSite site;
    const Words files{
        site.filter(Site::in_playbook() + "a.py"), site.pack(Site::in_playbook() + "b.so"),
        site.filter(Site::in_role("web") + "a.py"), site.filter(Site::in_user() + "_a.py"),
        site.pack(Site::in_builtin() + "a.so")};
    site.filter(Site::in_playbook() + "__init__.py");
    const std::string unlisted = site.filter(Site::in_collection("acme/tools") + "a.py");
    site.options.insert(site.options.end(), {"--role", "web"});

    CHECK(column(field(site.json({"which", "--all", "pick"}), "candidates"), "file") == files);
    CHECK(site.starts() == 1);
    CHECK(contains(site.ask({"which", "pick"}).err, files[0] + " (playbook) shadows"));
    CHECK(site.which("acme.tools.pick") == unlisted);
    site.json({"doctor"});
    CHECK(site.starts() == 4);
    CHECK_FALSE(site.exists("imported"));
}

TEST_CASE("with no loose Python file, packs start no Python") {
    PythonSite site;
    site.filter(Site::user_root + "acme/other/plugins/filter/a.py");
    site.filter(packages + "ansible_collections/acme/more/plugins/filter/a.py");
    site.filter(packages + "ansible/plugins/filter/core.py", "native");
    site.pack(Site::in_builtin() + "a.so", {"native"});
    site.pack(Site::in_playbook() + "a.so", {"local"});
    const std::string exported = site.pack(Site::in_collection("acme/tools") + "__native/x.y.so");
    site.filter(Site::in_collection("acme/tools") + "x_y.py");

    for (const char* name : {"native", "local", "pick", "acme.tools.pick"}) {
        CHECK(site.ask({"which", "--strict", name}).status == 0);
        CHECK(site.ask({"doc", "-t", "filter", name}).status == 0);
        CHECK(site.ask({"eval", std::string("1 | ") + name}).out == "0\n");
    }
    CHECK(column(site.json({"list", "acme.tools"}), "file") == Words{exported});
    CHECK(site.starts() == 0);
}

TEST_CASE("a lookup's stub and its pack are one plugin") {
    PythonSite site;
    const std::string pack =
        site.write("site/lookup_plugins/__native/a.so", Pack({"pick"}, "lookup").bytes);
    site.write("site/lookup_plugins/pick.py", "");
    CHECK(site.ask({"which", "--strict", "-t", "lookup", "pick"}).out == pack + '\n');
}

TEST_CASE("names are read from the usual ways to build the dict") {
    const std::pair<std::string, std::string> sources[] = {
        {"return dict(a=str, **{'b': str})", ""},
        {"return ALL", "ALL = {'a': str}\nALL['b'] = str"},
        {"return {**ONE, 'b': str}", "ONE = {'a': str}"},
        {"found = {'a': str}\n    found.update(b=str)\n    return found", ""},
        {"return self.known.copy()\n  known = {'a': str, 'b': str, 'c.d': str}", ""},
        {"if OK:\n      return ALL\n    return dict((n, fail) for n in ALL)",
         "ALL = dict(a=1, b=2)"},
        {"return {name: globals()[name] for name in ('a', 'b')}", ""}};
    PythonSite site;
    for (const auto& [body, before] : sources) {
        const std::string source = filter_file(body, before);
        INFO(source);
        site.write(Site::in_playbook() + "a.py", source);
        const Outcome done = site.ask({"list", "-t", "filter", "--json"});
        CHECK(column(host::read_json(done.out), "name") == Words{"a", "b"});
        CHECK(done.err.empty());
    }
}

TEST_CASE("a file whose names cannot be known is said to be so") {
    const std::string sources[] = {
        filter_file("return build()"),
        filter_file("return {f.__name__: f for f in ALL}", "ALL = [str]"),
        filter_file("return ALL", "ALL = {}\ndef register(f):\n  ALL[f.__name__] = f"),
        filter_file("return ALL", "ALL = {}\nfill(ALL)"),
        filter_file("return ALL", "ALL = {'x': str}\ndel ALL['x']"),
        filter_file("return ALL", "from other import ALL"),
        filter_file("return {'x': str} if NEW else {}"),
        "from other import FilterModule\n",
        "class FilterModule(Base):\n  pass\n",
        "if NEW:\n  class FilterModule:\n    pass\n"};
    PythonSite site;
    const std::string later = site.pack(Site::in_builtin() + "a.so");
    for (const std::string& source : sources) {
        INFO(source);
        const std::string file = site.write(Site::in_playbook() + "a.py", source);
        const Outcome done = site.ask({"which", "pick"});
        CHECK(done.out == later + '\n');
        CHECK(contains(done.err, file + " has names that cannot be known without running it"));
    }
    site.write(Site::in_playbook() + "pick.yml", "name: pick\n");
    CHECK(site.which() == site.path(Site::in_playbook() + "a.py"));
}

TEST_CASE("a file that Ansible would skip is skipped with a warning, and an open one is refused") {
    PythonSite site;
    const std::string later = site.filter(Site::in_playbook() + "z.py");
    const std::pair<std::string, std::string> cases[] = {{"\ndef (:\n", "syntax error on line 2"},
                                                         {"x = 1\n", "has no FilterModule"},
                                                         {std::string(3, '\0'), "null bytes"}};
    for (const auto& [source, cause] : cases) {
        site.write(Site::in_playbook() + "a.py", source);
        const Outcome done = site.ask({"which", "pick"});
        CHECK(done.out == later + '\n');
        CHECK(contains(done.err, cause));
    }
    site.set_mode(site.filter(Site::in_playbook() + "a.py"), 0666);
    CHECK(contains(site.which(), "a.py is world-writable"));
}

TEST_CASE("without a working Python, the file is named") {
    Site site;
    const std::string file = site.write(Site::in_playbook() + "a.py", filter_file("return {}"));
    CHECK(contains(site.which(), file + " has names that are unknown, as there is no `ansible`"));
    CHECK(
        contains(site.ask({"which", "pick", "--python", "/bin/false"}).err, "ended with status 1"));
    CHECK(contains(site.ask({"which", "pick", "--python", "gone"}).err, "cannot start gone"));
}

TEST_CASE("Ansible's own plugins, redirects and collections come after ours") {
    PythonSite site;
    const std::string ours =
        site.write(Site::in_builtin("lookup") + "a.so", Pack({"env"}, "lookup").bytes);
    site.write(packages + "ansible/plugins/lookup/env.py", "");
    const std::string ssh = site.write(packages + "ansible/plugins/connection/ssh.py", "");
    const std::string query =
        site.filter(packages + "ansible_collections/acme/more/plugins/filter/a.py");
    site.write(packages + "ansible/config/ansible_builtin_runtime.yml",
               "plugin_routing: {filter: {query: {redirect: acme.more.pick}}}");

    CHECK(site.ask({"which", "--strict", "-t", "lookup", "env"}).out == ours + '\n');
    CHECK(column(site.json({"list", "-t", "lookup"}), "file") == Words{ours});
    CHECK(site.ask({"which", "-t", "connection", "ssh"}).out == ssh + '\n');
    CHECK(site.which("query") == query);
    CHECK(site.which("ansible.builtin.query") == query);

    site.write(packages + "ansible/modules/ping.py", "");
    const std::string module = site.write("site/library/ping.sh", "");
    CHECK(
        contains(site.ask({"which", "-t", "module", "ping"}).err, module + " (playbook) shadows"));
    site.environment["ANSIBLE_COLLECTIONS_SCAN_SYS_PATH"] = "no";
    CHECK(contains(site.which("query"), "No filter named 'query'."));
}

TEST_CASE("Ansible's plugin never stands in silently for a builtin whose pack is gone") {
    PythonSite site;
    const std::string theirs = site.write(packages + "ansible/plugins/lookup/env.py", "");
    const Outcome alone = site.ask({"which", "-t", "lookup", "env"});
    CHECK(alone.out == theirs + '\n');
    CHECK(contains(alone.err, "The builtin packs are missing"));

    site.write(Site::in_builtin("lookup") + "env.yml", "name: env\n");
    for (const char* name : {"env", "ansible.builtin.env"}) {
        const Outcome done = site.ask({"doc", "-t", "lookup", name});
        CHECK(done.status == 1);
        CHECK(contains(done.err, "its pack is missing"));
    }
}

TEST_CASE("a collection on sys.path wins over the host's stand-in") {
    PythonSite site;
    site.write(Site::own_root + "ansible/utils/meta/runtime.yml", "");
    const std::string real =
        site.filter(packages + "ansible_collections/ansible/utils/plugins/filter/a.py");
    CHECK(site.ask({"which", "--strict", "ansible.utils.pick"}).out == real + '\n');
}

TEST_CASE("doc reads a Python file's own documentation, with its fragments") {
    PythonSite site;
    const std::string plugins = Site::site_root + "acme/tools/plugins/";
    const std::string file = site.write(plugins + "lookup/vault.py", R"(open('imported', 'w')
DOCUMENTATION = """
  short_description: Read a
    secret
  notes: [Own note.]
  options:
    port: {default: 8200}
  extends_documentation_fragment: [acme.tools.http, acme.tools.http.tls, gone]
"""
EXAMPLES = "an example"
)");
    site.write(plugins + "doc_fragments/http.py", R"(class ModuleDocFragment:
    DOCUMENTATION = "{notes: [Shared note.], options: {port: {type: int, default: 80}}}"
    TLS = "options: {verify: {type: bool}}"
)");
    CHECK(host::str(site.json({"doc", "-t", "lookup", "-l"})) ==
          "{'acme.tools.vault': 'Read a secret'}");
    CHECK(site.starts() == 0);

    const host::Value pages = site.json({"doc", "-t", "lookup", "acme.tools.vault"});
    const host::Value& doc = field(field(pages, "acme.tools.vault"), "doc");
    CHECK(host::str(field(doc, "options")) ==
          "{'port': {'default': 8200, 'type': 'int'}, 'verify': {'type': 'bool'}}");
    CHECK(host::str(field(doc, "notes")) == "['Own note.', 'Shared note.']");
    CHECK(site.starts() == 1);

    const Outcome page = site.ask({"doc", "-t", "lookup", "acme.tools.vault"});
    CHECK(page.out.starts_with("> LOOKUP acme.tools.vault (" + file + ")\n"));
    CHECK(contains(page.out, "an example"));
    CHECK(contains(page.err, "'gone', which is missing"));
    CHECK_FALSE(site.exists("imported"));
}

TEST_CASE("doc lists what the installed ansible-doc lists") {
    const Sandbox box;
    REQUIRE(box.has_program("ansible-doc"));
    for (const char* type : {"connection", "lookup", "module", "keyword"}) {
        const Outcome theirs = box.run({"ansible-doc", "-t", type, "-l", "--json"});
        const host::Value expected = host::read_json(theirs.out);
        const host::Value ours = host::read_json(box.host({"doc", "-t", type, "-l", "--json"}).out);
        CHECK(expected.dict().size() > 0);
        for (const auto& pair : expected.dict().pairs()) {
            CHECK_MESSAGE(ours.dict().find(pair.key) != nullptr, host::str(pair.key));
        }
    }
    CHECK(contains(box.host({"doc", "-t", "keyword", "when"}).out, "template: implicit"));
    CHECK(box.host({"doc", "-t", "keyword", "whence"}).status == 1);
}
