// What `check` allows a call, and what it leaves behind.
#include "conformance/support/outcomes.hpp"

namespace conformance {
namespace {

struct Greedy : Sandbox {
    Greedy() {
        environment["WITNESS"] = path("witness");
        environment["TMPDIR"] = make_folder("tmp");
        copy(fixture_pack("greedy"), "filter_plugins/greedy.so");
        document("waits", "");
        document("gets_gibibytes", "");
    }
    void document(const std::string& name, const std::string& examples) const {
        write("filter_plugins/" + name + ".yml", "name: " + name + "\nexamples: |\n" + examples);
    }
    void add_endless_example() const { document("waits", "  a: '{{ 1 | waits }}'\n  # => true\n"); }
    Outcome check() const { return host({"check", "--run-impure", "."}); }
};

TEST_CASE_FIXTURE(Greedy, "a call has five seconds") {
    add_endless_example();
    CHECK(contains(check().out, "it hangs (no answer in 5 s)"));
    CHECK_FALSE(exists("/proc/" + read("witness")));
}

// A sanitizer's shadow memory alone is past the limit, so such a build sets none.
TEST_CASE_FIXTURE(Greedy, "a call has 4 GiB" * doctest::skip(is_sanitized)) {
    document("gets_gibibytes",
             "  a: '{{ 3 | gets_gibibytes }}'\n  # => true\n"
             "  b: '{{ 4 | gets_gibibytes }}'\n  # => false\n");
    CHECK(contains(printed(check()), "2 examples: 0 errors"));
}

TEST_CASE_FIXTURE(Greedy, "Ctrl-C ends a check at once, and leaves no child and no folder") {
    add_endless_example();
    const Outcome done = in_shell(*this, R"(
        env --default-signal "$0" check --run-impure --timeout 3600 . &
        until [ -s witness ] || ! kill -0 $!; do sleep 0.05; done
        kill -s INT $!
        wait $!
        kill -l $?)");
    CHECK(printed(done) == "INT\n");
    CHECK_FALSE(exists("/proc/" + read("witness")));
    CHECK(names_in(*this, "tmp").empty());
}

}  // namespace
}  // namespace conformance
