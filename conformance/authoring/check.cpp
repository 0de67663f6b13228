#include "conformance/support/harness.hpp"

using namespace conformance;

namespace {

constexpr std::string_view collection = "ansible_collections/acme/kit";

/// A collection with one pack of filters.
struct Kit : Sandbox {
    explicit Kit(std::string_view pack) {
        environment["WITNESS"] = path("witness");
        copy(fixture_pack(pack), place("filter/pack.so"));
    }
    static std::string place(std::string_view file) {
        return std::string(collection).append("/plugins/").append(file);
    }
    void document(const std::string& name, const std::string& fields,
                  const std::string& examples = "") const {
        write(place("filter/" + name + ".yml"),
              "name: " + name + "\n" + fields + "\nexamples: |\n" + examples);
    }
    Outcome check(Words words = {}) const {
        words.insert(words.begin(), {"check", std::string(collection)});
        return host(words);
    }
};

constexpr const char* true_options =
    "options: {_input: {}, left: {default: (}, right: {default: )}}";
constexpr const char* true_example = "  a: \"{{ 'x' | acme.kit.wrapped }}\"\n  # => \"(x)\"\n";

struct SoundKit : Kit {
    SoundKit() : Kit("well_behaved") {
        document("wrapped", true_options, true_example);
        document("touch", "", "  a: \"{{ 'made' | acme.kit.touch }}\"\n  # => true\n");
    }
};

/// The line that reports a plugin under a rule, or nothing.
std::string finding(const Outcome& done, const std::string& plugin, const std::string& rule) {
    for (const std::string& line : lines_of(done.out)) {
        if (contains(line, "'" + plugin + "': ") && line.ends_with("[" + rule + "]")) return line;
    }
    return "nothing in:\n" + std::to_string(done.status);
}

}  // namespace

TEST_CASE("a sound collection passes, and its impure plugin is never called") {
    const SoundKit kit;
    const Outcome done = kit.check();
    CHECK(done.status == 0);
    CHECK(done.out ==
          "Checked 2 plugins and 1 example: 0 errors, 0 warnings.\n"
          "Left out 1 example that only --run-impure runs.\n");
    CHECK_FALSE(kit.exists("witness"));
}

TEST_CASE("--run-impure runs the other examples, in a folder that is then removed") {
    SoundKit kit;
    kit.environment["TMPDIR"] = kit.make_folder("tmp");
    const Outcome done = kit.check({"--run-impure", "--json"});
    CHECK(done.status == 0);
    CHECK(contains(done.out, "\"examples_run\": 2"));
    CHECK(kit.exists("witness"));
    CHECK(kit.run({"find", ".", "-name", "made", "-o", "-path", "./tmp/*"}).out.empty());
}

TEST_CASE("a pure plugin's example that calls an impure one waits for --run-impure too") {
    const SoundKit kit;
    kit.document("wrapped", true_options,
                 "  a: \"{{ 'made' | touch | string | wrapped }}\"\n  # => \"(True)\"\n");
    CHECK(contains(kit.check().out, "Left out 2 examples"));
    CHECK_FALSE(kit.exists("witness"));
    CHECK(contains(kit.check({"--run-impure"}).out, "2 examples: 0 errors"));
}

TEST_CASE("each way to misbehave is reported by name, and no forbidden call takes effect") {
    Kit kit("misbehaving");
    // In exit(), LeakSanitizer would make system calls that count as the plugin's.
    kit.environment["ASAN_OPTIONS"] += ":detect_leaks=0";
    kit.copy(fixture_pack("misbehaving"), Kit::place("test/pack.so"));
    kit.document("writes_on_cue", "",
                 "  a: \"{{ 'now' | acme.kit.writes_on_cue }}\"\n  # => true\n");
    const Outcome done = kit.check({"--timeout", "2", "--run-impure"});
    INFO(done.out);
    CHECK(done.status == 1);
    CHECK(contains(finding(done, "writes_file", "purity"), "opens a file"));
    CHECK(contains(finding(done, "writes_on_cue", "purity"), "opens a file"));
    CHECK(contains(finding(done, "looks_at_file", "purity"), "looks at a file"));
    CHECK(contains(finding(done, "opens_socket", "purity"), "uses the network"));
    CHECK(contains(finding(done, "runs_shell", "purity"), "starts a process"));
    CHECK(contains(finding(done, "forks", "purity"), "starts a process"));
    CHECK(contains(finding(done, "counts", "purity"), "answers differently"));
    CHECK(contains(finding(done, "tells_time", "purity"), "answers differently"));
    CHECK(contains(finding(done, "crashes_on_null", "crash"), "_input = null"));
    CHECK(contains(finding(done, "aborts_on_huge", "crash"), "1 MiB of text"));
    CHECK(contains(finding(done, "crashes_on_option", "crash"), "width = -1"));
    CHECK(contains(finding(done, "exits", "crash"), "ends the process"));
    CHECK(contains(finding(done, "hangs_on_empty", "hang"), "_input = \"\""));
    CHECK(contains(finding(done, "echoes", "result"), "must return a boolean"));
    CHECK_FALSE(kit.exists("witness"));
}

TEST_CASE("a page that has drifted from its plugin") {
    const SoundKit kit;
    kit.document(
        "wrapped",
        "positional: right, left\noptions: {left: {default: '[', required: true}, fill: {}}",
        "  a: \"{{ 'x' | wrapped }}\"\n  # => \"(x)\"\n"
        "  a: \"{{ 'y' | wrapped }}\"\n  # => \"[y]\"\n"
        "  b: \"{{ 1 | wrapped }}\"\n  # => \"(1)\"\n");
    kit.remove(Kit::place("filter/touch.yml"));
    kit.document("ghost", "");
    const Outcome done = kit.check();
    CHECK(done.status == 1);
    for (
        const char* part : {
            R"(filter 'wrapped': the default of 'left' is "(", but its sidecar gives "[" [options])",
            "'left' is optional, but its sidecar says otherwise",
            "its sidecar lacks the option 'right'",
            "the option 'fill', which it does not take",
            "but the order is 'left,right'",
            R"x(its example 'a' gives "(y)", not "[y]" [example])x",
            "its example 'b' fails: ",
            "filter 'touch': it has no sidecar",
            "filter 'ghost': it has a sidecar, but no pack",
            "9 errors",
        }) {
        CHECK(contains(done.out, part));
    }
}

TEST_CASE("a broken sidecar, and a name that is defined twice") {
    const SoundKit kit;
    kit.write(Kit::place("filter/touch.yml"), "name: 'open\n");
    kit.copy(fixture_pack("well_behaved"), Kit::place("filter/twin.so"));
    const Outcome done = kit.check();
    CHECK(done.status == 1);
    CHECK(contains(done.out, "a quote is never closed"));
    CHECK(contains(finding(done, "wrapped", "duplicate"), "pack.so defines the name too"));
}

TEST_CASE("leaked symbols and bad parameters are errors, and a builtin's name is a warning") {
    const Outcome done = Kit("leaky").check();
    CHECK(done.status == 1);
    CHECK(contains(done.out, "besides its tables: leaked_helper;"));
    CHECK(contains(finding(done, "malformed", "table"), "error"));
    CHECK(contains(finding(done, "upper", "builtin-name"), "warning"));
}

TEST_CASE("a file that is no usable pack") {
    const Sandbox box;
    std::string bytes = box.read(fixture_pack("well_behaved"));
    box.write("cut.so", bytes.substr(0, bytes.size() / 2));
    box.copy(fixture_pack("well_behaved"), "test_plugins/misplaced.so");
    bytes[bytes.find("PH-PACK") + sizeof "PH-PACK"] = 9;
    box.write("future.so", bytes);
    for (const char* file : {"cut.so", "future.so", "test_plugins/misplaced.so"}) {
        const Outcome done = box.host({"check", file});
        CHECK(done.status == 1);
        CHECK(contains(done.out, box.path(file) + ": error: "));
        CHECK(contains(done.out, "[table]"));
    }
}

TEST_CASE("a pack that dies while it is loaded") {
    const Outcome done = Kit("dies_when_loaded").check();
    CHECK(done.status == 1);
    CHECK(contains(finding(done, "unreachable", "load"), "crashes"));
}

TEST_CASE("a pack may be checked by itself, wherever it lies") {
    const SoundKit kit;
    kit.document("wrapped", true_options, "  a: \"{{ 'x' | wrapped }}\"\n  # => '(x)'\n");
    kit.copy(kit.path(Kit::place("filter")), "loose");
    CHECK(contains(kit.host({"check", "loose/pack.so"}).out, "2 plugins and 1 example: 0 errors"));
}

TEST_CASE("nothing to check is a failure") {
    const Sandbox box;
    CHECK(contains(box.host({"check", "home"}).err, "There is no pack in"));
    CHECK(box.host({"check", "home"}).status == 1);
    CHECK(box.host({"check", "missing.so"}).status == 1);
    CHECK(box.host({"check", "--timeout", "soon", "home"}).status == 2);
}
