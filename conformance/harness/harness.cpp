#include "conformance/support/harness.hpp"

using namespace conformance;

TEST_CASE("a program gets the sandbox's folder, home and input, and nothing of the user's") {
    const Sandbox box;
    box.write("a/b.txt", "file ");
    setenv("ANSIBLE_CONFIG", "/elsewhere", 1);
    const Outcome done =
        box.run({"sh", "-c", "cat b.txt -; echo $HOME$X$ANSIBLE_CONFIG >&2; exit 3"},
                {.input = "input", .environment = {{"X", "!"}}, .directory = "a"});
    CHECK(done.status == 3);
    CHECK(done.out == "file input");
    CHECK(done.err == box.path("home") + "!\n");
    CHECK(contains(done.out, "input"));
    CHECK_FALSE(contains(done.out, "output"));
}

TEST_CASE("a program that hangs is ended") {
    CHECK(Sandbox().run({"sleep", "30"}, {.timeout_seconds = 1}).status > 128);
}
