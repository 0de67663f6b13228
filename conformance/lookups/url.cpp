#include "conformance/support/harness.hpp"

using namespace conformance;

namespace {

/// In the expression, `plain`, `other` and `secure` are the addresses of the test's own servers.
Outcome fetch(const std::string& expression, const Environment& environment = {}) {
    const Sandbox box;
    box.write("keeper/.netrc", "machine 127.0.0.1 login deploy password sesame\n");
    box.write("servers.yml",
              "plain: \"{{ lookup('env', 'PLAIN') }}\"\n"
              "other: \"{{ lookup('env', 'OTHER') }}\"\n"
              "secure: \"{{ lookup('env', 'SECURE') }}\"\n");
    return box.run({"python3", source_path("conformance/lookups/with_servers.py"),
                    build_path("bin/plugin-host"), "eval", "-e", "@servers.yml", expression},
                   {.environment = environment, .timeout_seconds = 30});
}

void check_refused(const std::string& expression, std::string_view reason,
                   const Environment& environment = {}) {
    const Outcome done = fetch(expression, environment);
    CHECK(done.status == 1);
    CHECK(contains(done.err, reason));
}

}  // namespace

TEST_CASE("url gives lines, or the whole body") {
    CHECK(fetch("lookup('url', plain ~ '/lines')").out == "one,two é,,four\n");
    CHECK(fetch("lookup('url', plain ~ '/lines', split_lines=false) | length").out == "17\n");
}

TEST_CASE("url verifies the server's certificate unless it is told not to") {
    check_refused("q('url', secure ~ '/lines')", "certificate");
    check_refused("q('url', secure ~ '/lines', validate_certs=none)", "certificate");
    check_refused("q('url', secure ~ '/lines', validate_certs='ture')", "must be a boolean");
    CHECK(fetch("q('url', secure ~ '/lines', ca_path='cert.pem')[0]").out == "one\n");
    CHECK(fetch("q('url', secure ~ '/lines', validate_certs=false)[0]").out == "one\n");
}

TEST_CASE("url takes options from [url_lookup] in ansible.cfg, unless the environment has them") {
    const Sandbox box;
    const std::string file = box.write("a.cfg", "[url_lookup]\nca_path = 'cert.pem'\n");
    const std::string expression = "q('url', secure ~ '/lines')[0]";
    CHECK(fetch(expression, {{"ANSIBLE_CONFIG", file}}).out == "one\n");
    check_refused(expression, "gone.pem",
                  {{"ANSIBLE_CONFIG", file}, {"ANSIBLE_LOOKUP_URL_CA_PATH", "gone.pem"}});
}

TEST_CASE("url gives up on a silent server") {
    check_refused("q('url', plain ~ '/silent')", "cannot fetch",
                  {{"ANSIBLE_LOOKUP_URL_TIMEOUT", "1"}});
}

TEST_CASE("url names the status of a failure, and not the query") {
    const Outcome done = fetch("q('url', plain ~ '/missing?token=' ~ 'abc' | upper)");
    CHECK(contains(done.err, "/missing: the server answered 404"));
    CHECK_FALSE(contains(done.err, "ABC"));
}

TEST_CASE("url gives up on a response that has no end") {
    check_refused("q('url', plain ~ '/endless')", "512 MiB");
}

TEST_CASE("url sends headers and credentials") {
    CHECK(fetch("[lookup('url', plain ~ '/header?User-Agent'),"
                " lookup('url', plain ~ '/header?X-Site', headers={'X-Site': 'east'}),"
                " lookup('url', plain ~ '/header?Cache-Control', force=true),"
                " lookup('url', plain ~ '/private', username='deploy', password='sesame')"
                "] | join(' ')")
              .out == "ansible-httpget east no-cache welcome\n");
    check_refused("q('url', plain ~ '/private', username='deploy', password='guess')", "401");
    check_refused("q('url', plain ~ '/lines', headers={'A': 'b%cC: d' | format(10)})",
                  "line break");
}

TEST_CASE("url follows redirects, and keeps credentials from another server") {
    CHECK(fetch("q('url', plain ~ '/redirect?/header?Authorization',"
                "  plain ~ '/redirect?' ~ other ~ '/header?Authorization',"
                "  username='u', password='p', force_basic_auth=true) | join(' ')")
              .out == "Basic dTpw absent\n");
    CHECK(fetch("q('url', plain ~ '/redirect?/header?A', plain ~ '/redirect?/header?B',"
                "  headers={'A': 'kept', 'B': 'dropped'}, unredirected_headers=['b']) | join(' ')")
              .out == "kept absent\n");
    check_refused("q('url', plain ~ '/redirect?/lines', follow_redirects='none')", "302");
    CHECK(fetch("q('url', plain ~ '/redirect?' * 10 ~ '/lines') | first").out == "one\n");
    check_refused("q('url', plain ~ '/redirect?' * 11 ~ '/lines')", "more than 10 redirects");
    check_refused("q('url', plain ~ '/circle')", "more than 10 redirects");
    check_refused("q('url', plain ~ '/redirect?file://' ~ 'servers.yml' | realpath)", "Protocol");
}

TEST_CASE("url goes through the proxy that Ansible would choose") {
    const std::string both =
        "[q('url', plain ~ '/lines')[0], q('url', plain ~ '/lines', use_proxy=false)[0]] | "
        "join(',')";
    CHECK(fetch(both, {{"http_proxy", "OTHER"}}).out == "by proxy,one\n");
    CHECK(fetch(both, {{"HTTP_PROXY", "OTHER"}}).out == "by proxy,one\n");
    CHECK(fetch(both, {{"HTTP_PROXY", "OTHER"}, {"no_proxy", "127.0.0.1"}}).out == "one,one\n");
    CHECK(fetch(both, {{"HTTP_PROXY", "OTHER"}, {"REQUEST_METHOD", "GET"}}).out == "one,one\n");
    CHECK(fetch(both, {{"all_proxy", "OTHER"}, {"https_proxy", "OTHER"}}).out == "one,one\n");
}

TEST_CASE("url takes credentials from a netrc file") {
    const std::string both =
        "[lookup('url', plain ~ '/private'),"
        " lookup('url', plain ~ '/header?Authorization', use_netrc=false)] | join(',')";
    CHECK(fetch(both, {{"HOME", "keeper"}}).out == "welcome,absent\n");
    CHECK(fetch(both, {{"NETRC", "keeper/.netrc"}}).out == "welcome,absent\n");
}

TEST_CASE("url offers only the ciphers that it is given") {
    const std::string call = "lookup('url', secure ~ '/cipher', ca_path='cert.pem', ciphers=";
    CHECK(fetch(call + "['AES128-SHA', 'ECDHE-ECDSA-CHACHA20-POLY1305'])").out ==
          "ECDHE-ECDSA-CHACHA20-POLY1305\n");
    check_refused(call + "'AES128-SHA')", "handshake failure");
}
