// What the recorded cases cannot show: limits, warnings, chance and secrecy.
#include "conformance/support/harness.hpp"

using namespace conformance;

namespace {

Outcome eval(const std::string& expression) { return Sandbox().host({"eval", expression}); }

std::string refusal_of(const std::string& expression) {
    const Outcome outcome = eval(expression);
    CHECK(outcome.status == 1);
    return outcome.err;
}

}  // namespace

TEST_CASE("a repeated key earns a warning with its place") {
    Sandbox box;
    box.write("vars.yml", "port: 1\nport: 2\n");
    const Outcome outcome = box.host({"eval", "-e", "@vars.yml", "port"});
    CHECK(outcome.out == "2\n");
    CHECK(contains(outcome.err, "vars.yml:2:1: Found duplicate mapping key 'port'"));
}

TEST_CASE("the local zone has its name, which a timestamp with the same offset lacks") {
    Sandbox box;
    box.write("vars.yml", "summer: 2024-07-01 12:00:00+02:00\nwinter: 2024-01-01 12:00:00Z\n");
    box.environment["TZ"] = "CET-1CEST,M3.5.0,M10.5.0/3";
    const Outcome outcome = box.host({"eval", "-e", "@vars.yml",
                                      "[summer.tzname(), summer.astimezone().tzname(),"
                                      " winter.astimezone().strftime('%H %Z')] | join(', ')"});
    CHECK(outcome.out == "UTC+02:00, CEST, 13 CET\n");
}

TEST_CASE("JSON that is not quite JSON is refused with the cause") {
    CHECK(contains(refusal_of("{'a': 1} | string | from_json"), "column 2: A string needs double"));
    CHECK(contains(refusal_of("'\"a\nb\"' | from_json"), "holds a line break"));
}

TEST_CASE("a regular expression has limits") {
    CHECK(contains(refusal_of("('a' * 60 ~ '!') is match('(a|aa)+$')"), "backtracks too much"));
    CHECK(contains(refusal_of("'a' is match('(' * 201 ~ ')' * 201)"), "at most 200 deep"));
    CHECK(contains(refusal_of("'a' is match('a{65536}')"), "too big"));
    CHECK(eval("('ab' * 200000) is match('(a|b)*$')").out == "true\n");
}

TEST_CASE("a byte that is not UTF-8 is one character to a regular expression") {
    CHECK(eval("'Yf9i' | b64decode | regex_replace('^(.)(.)(.)$', '\\3\\2\\1') | b64encode").out ==
          "Yv9h\n");
}

TEST_CASE("a long password is refused") {
    CHECK(contains(refusal_of("('a' * 512) | password_hash('md5')"), "at most 511 bytes"));
}

TEST_CASE("without a seed or a salt, results differ") {
    for (const char* made : {"(2 ** 128) | random", "range(40) | shuffle", "'a' | vault('b')",
                             "'a' | password_hash('md5')"}) {
        CHECK(eval(std::string("(") + made + ") != (" + made + ")").out == "true\n");
    }
}

TEST_CASE("vault text that was changed is refused") {
    const std::string sealed = "('t0ken' | vault('opensesame', 'salt'))";
    CHECK(eval(sealed + " | unvault('opensesame')").out == "t0ken\n");
    refusal_of("(" + sealed + "[:-5] ~ '3030') | unvault('opensesame')");
}

TEST_CASE("a !vault value is known as such, with its password or without") {
    Sandbox box;
    box.write("password", "opensesame\n");
    const std::string sealed = eval("'t0ken' | vault('opensesame') | to_json").out;
    box.write("vars.yml", "db: {token: !vault " + sealed + "  , user: app}\n");
    Words command = {"eval", "-e", "@vars.yml",
                     "[db.token is vault_encrypted, db.user is vault_encrypted,"
                     " db.token | unvault('opensesame')] | join(' ')"};
    CHECK(box.host(command).out == "True False t0ken\n");
    command.insert(command.end(), {"--vault-password-file", "password"});
    CHECK(box.host(command).out == "True False t0ken\n");
}
