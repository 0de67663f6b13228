#include "conformance/support/harness.hpp"

#include <set>

using namespace conformance;

namespace {

std::string answer(const Sandbox& box, const std::string& expression, Words options = {}) {
    options.insert(options.begin(), {"eval", expression});
    const Outcome done = box.host(options);
    CHECK_MESSAGE(done.status == 0, done.err);
    return done.out;
}

}  // namespace

TEST_CASE("password stores what it makes, for its owner alone") {
    const Sandbox box;
    const std::string first = answer(box, "lookup('password', 'secrets/db length=32')");
    CHECK(first.size() == 33);
    CHECK(box.read("secrets/db") == first);
    CHECK(box.run({"stat", "-c", "%a", "secrets", "secrets/db"}).out == "700\n600\n");
    CHECK(answer(box, "lookup('password', 'secrets/db')") == first);
    CHECK(answer(box, "lookup('password', 'secrets/web length=32')") != first);
}

TEST_CASE("password keeps the salt, so that a hash stays the same") {
    const Sandbox box;
    box.write("db", "sesame\n");
    const std::string hash = answer(box, "lookup('password', 'db', encrypt='md5_crypt')");
    CHECK(box.read("db") == "sesame salt=" + hash.substr(3, 8) + "\n");
    CHECK(answer(box, "lookup('password', 'db', encrypt='md5_crypt')") == hash);
    CHECK(answer(box, "lookup('password', 'db')") == "sesame\n");

    CHECK(box.host({"eval", "lookup('password', 'other', encrypt='no_such_scheme')"}).status == 1);
    CHECK_FALSE(box.exists("other"));
}

TEST_CASE("processes that race for a password all get the same one") {
    const Sandbox box;
    const std::string race =
        R"sh(for i in $(seq 12); do "$0" eval "$1" >"out$i" & done; wait; cat out*)sh";
    const Words answers = lines_of(
        box.run({"sh", "-c", race, build_path("bin/plugin-host"), "lookup('password', 'new/db')"})
            .out);
    REQUIRE(answers.size() == 12);
    CHECK(std::set(answers.begin(), answers.end()).size() == 1);
    CHECK(box.read("new/db") == answers[0] + "\n");
    CHECK(box.run({"ls", "-A", "new"}).out == "db\n");
}

TEST_CASE("lookups search the role before the playbook's folder, and say where they looked") {
    const Sandbox box;
    box.write("role/files/both", "role");
    box.write("site/both", "site");
    box.write("site/files/one", "site");
    const Words places = {"--playbook-dir", "site", "-e", R"({"ansible_search_path": ["role"]})"};
    CHECK(answer(box, "lookup('file', 'both', 'one')", places) == "role,site\n");
    CHECK(answer(box, "lookup('pipe', 'pwd -P')", places) == box.path("site") + "\n");
    CHECK(contains(box.host({"eval", "lookup('file', 'gone')"}).err, box.path("files/gone")));
}

TEST_CASE("path plugins tell links from what they lead to") {
    const Sandbox box;
    box.write("releases/7/app", "");
    box.symlink("releases/7", "current");
    box.symlink("gone", "broken");
    box.symlink("circle", "circle");
    CHECK(answer(box, "'current/../7/app' | realpath") == box.path("releases/7/app") + "\n");
    CHECK(answer(box, "'broken' | realpath") == box.path("gone") + "\n");
    CHECK(answer(box, "'circle' | realpath") == box.path("circle") + "\n");
    CHECK(box.host({"eval", "'circle' | realpath(strict=true)"}).status == 1);
    CHECK(answer(box,
                 "['current' is link, 'current' is directory, 'broken' is exists,"
                 " 'broken' is link_exists, 'current' is same_file('releases/7')] | join(' ')") ==
          "True True False True True\n");
}

TEST_CASE("config reads the host's settings, and refuses others by name") {
    Sandbox box;
    box.environment["ANSIBLE_ROLES_PATH"] = "/srv/roles";
    CHECK(answer(box, "lookup('config', 'DEFAULT_ROLES_PATH')[0]") == "/srv/roles\n");
    CHECK(contains(box.host({"eval", "lookup('config', 'NO_SUCH')"}).err,
                   "no setting named 'NO_SUCH'"));
}

TEST_CASE("an unknown option is ignored with a warning") {
    const Outcome done = Sandbox().host({"eval", "lookup('list', 'a', rstip=false)"});
    CHECK(done.out == "a\n");
    CHECK(contains(done.err, "'rstip'"));
}

TEST_CASE("lookups refuse what would not end") {
    const Sandbox box;
    box.write("circle.ini", "[global]\na = %(a)s\n");
    for (const char* expression :
         {"q('sequence', 'end=99999999999')", "q('nested', *[range(999) | list] * 9)",
          "q('ini', 'a', file='circle.ini')", "q('password', '/dev/null length=99999999999')"}) {
        CHECK_MESSAGE(box.host({"eval", expression}, {.timeout_seconds = 20}).status == 1,
                      expression);
    }
}
