// The promise that a pack, once built, goes on working.
#include "conformance/support/harness.hpp"

namespace conformance {
namespace {

TEST_CASE("a pack built on the version 1 header loads, and every service answers it") {
    const Sandbox box;
    box.copy(fixture_pack("frozen_v1"), "lookup_plugins/frozen.so");
    box.write("password", "sesame");
    box.write("sealed", box.host({"eval", "'hidden' | vault('sesame')"}).out);
    const auto ask = [&](const std::string& argument) {
        return box.host({"eval", "query('every_service', sealed=" + argument + ")", "-e", "word=hi",
                         "--playbook-dir", ".", "--vault-password-file", "password"});
    };

    const Outcome done = ask("lookup('file', 'sealed')");
    CHECK(done.out == R"([1, 80, "taken back", "key", 7, 3, 7, 7, "{\"key\": 7}", [true], "b'b'", )"
                      R"(36893488147419103230, 1, "UPPER", 1, 1, 1, )"
                      R"("HI", "<hi>", true, 2, "replace", "b'hidden'"])"
                      "\n");
    CHECK(contains(done.err, "[WARNING]: A plugin's warning is withheld"));
    CHECK(contains(ask("1").err, "'sealed' must be text"));
}

}  // namespace
}  // namespace conformance
