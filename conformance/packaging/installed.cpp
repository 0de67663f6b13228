// What a pack's author does, outside the checkout and with only the installed tree.
#include <cstdlib>

#include "conformance/support/harness.hpp"

using namespace conformance;

namespace {

struct Installed : Sandbox {
    Installed() {
        // Naming the one component keeps the manifest of a real installation from being replaced.
        must({"cmake", "--install", build_path(""), "--component", "Unspecified", "--prefix",
              path("first")});
        must({"mv", "first", "prefix"});
    }
    std::string must(const Words& command) const {
        const Outcome done = run(command, {.timeout_seconds = 300});
        REQUIRE_MESSAGE(done.status == 0, done.out, done.err);
        return done.out;
    }
    void build(const std::string& project, const std::string& option) const {
        must({"cmake", "-S", project, "-B", "build", option});
        must({"cmake", "--build", "build"});
    }
    std::string program = path("prefix/bin/plugin-host");
};

/// The guide's first block of code in a language, so that what it shows is known to work.
std::string from_guide(const Sandbox& box, const std::string& fence,
                       const std::string& page = "writing-packs") {
    const std::string guide = box.read(source_path("docs/" + page + ".md"));
    const size_t opening = guide.find("```" + fence);
    REQUIRE(opening != std::string::npos);
    const size_t start = guide.find('\n', opening) + 1;
    return guide.substr(start, guide.find("```", start) - start);
}

}  // namespace

TEST_CASE("new, build, check and test, with an installed tree that was moved") {
    const Installed box;
    box.must({box.program, "new", "acme.net", "kit"});
    box.build("kit", "-DCMAKE_PREFIX_PATH=" + box.path("prefix"));
    const std::string collection = "build/collections/ansible_collections/acme/net";
    CHECK(box.must({box.program, "check", collection}) ==
          "Checked 2 plugins and 3 examples: 0 errors, 0 warnings.\n");
    CHECK(
        contains(box.must({box.program, "test", "--playbook-dir", "build", "kit/tests/checks.yml"}),
                 "ok=2"));
    CHECK(box.must({box.program, "eval", "--playbook-dir", "build",
                    "'a' | acme.net.with_port | upper"}) == "A:443\n");
    CHECK(contains(box.must({box.program, "doc", "upper"}), box.path("prefix/lib")));
    CHECK(box.exists("prefix/share/man/man1/plugin-host.1"));

    // A build follows the sidecars as they come and go.
    box.remove("kit/plugins/test/port.yml");
    box.write("kit/plugins/filter/first.yml", "name: first\naliases: [second]\n");
    box.must({"cmake", "--build", "build"});
    CHECK_FALSE(box.exists(collection + "/plugins/test/port.yml"));
    CHECK(box.exists(collection + "/plugins/filter/second.yml"));
}

TEST_CASE("the guide's pack in C builds through FetchContent, which looks for no library") {
    const Sandbox box;
    box.write("kit/twice.c", from_guide(box, "c\n"));
    box.write("kit/CMakeLists.txt", from_guide(box, "cmake\ncmake_minimum_required"));
    const Outcome configured =
        box.run({"cmake", "-S", "kit", "-B", "build", "-DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON",
                 "-DFETCHCONTENT_SOURCE_DIR_PLUGIN_HOST=" + source_path("")});
    REQUIRE_MESSAGE(configured.status == 0, configured.err);
    REQUIRE(box.run({"cmake", "--build", "build"}).status == 0);
    CHECK(box.host({"eval", "--playbook-dir", "build", "21 | twice"}).out == "42\n");
    CHECK(contains(box.host({"eval", "--playbook-dir", "build", "'a' | twice"}).err, "an integer"));
}

TEST_CASE("the guide's pack in Rust builds, where there is a compiler") {
    Sandbox box;
    const char* rustup = std::getenv("RUSTUP_HOME");
    const char* home = std::getenv("HOME");
    if (home != nullptr)
        box.environment["RUSTUP_HOME"] =
            rustup != nullptr ? rustup : home + std::string("/.rustup");
    if (box.run({"rustc", "--version"}).status != 0) {
        MESSAGE("skipped: there is no rustc");
        return;
    }
    box.write("halve.rs", from_guide(box, "rust"));
    box.make_folder("filter_plugins");
    const Outcome built =
        box.run({"rustc", "--edition", "2021", "--crate-type", "cdylib", "-O", "-C", "panic=abort",
                 "halve.rs", "-o", "filter_plugins/halve.so"});
    REQUIRE_MESSAGE(built.status == 0, built.err);
    CHECK(box.host({"eval", "--playbook-dir", ".", "42 | halve"}).out == "21\n");
    CHECK(contains(box.host({"eval", "--playbook-dir", ".", "3 | halve"}).err, "an even integer"));
}

TEST_CASE("the embedding example builds against the installed engine") {
    const Installed box;
    box.write("app/main.cpp", from_guide(box, "cpp\n", "library"));
    box.write("app/CMakeLists.txt", from_guide(box, "cmake\n", "library"));
    box.write("line.j2", "{{ name | upper }} listens on {{ port }}\n");
    box.build("app", "-DCMAKE_PREFIX_PATH=" + box.path("prefix"));
    CHECK(box.must({box.path("build/greet")}) == "WEB1 listens on 8080\nWEB2 listens on 8080\n");
}
