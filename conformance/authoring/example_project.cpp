#include "conformance/support/harness.hpp"

using namespace conformance;

namespace {

struct Example : Sandbox {
    Outcome eval(const std::string& expression) const {
        return host({"eval", "--playbook-dir", site, "--role", "web", expression});
    }
    std::string site = copy(build_path("examples/site"), "site");
};

}  // namespace

TEST_CASE("to_cidr accepts exactly the netmasks") {
    const Example example;
    CHECK(example.eval("['0.0.0.0', '255.255.240.0', '255.255.255.255'] | map('to_cidr')").out ==
          "[0, 20, 32]\n");
    CHECK(contains(example.eval("'255.0.255.0' | to_cidr").err, "'255.0.255.0' is not contiguous"));
    for (const std::string mask :
         {"256.0.0.0", "", "255.0.0", "255.0.0.0.", "255.0.0.00", "255.0.0.-0", " 255.0.0.0"}) {
        CHECK(
            contains(example.eval("'" + mask + "' | to_cidr").err, "is not a dotted-quad netmask"));
        CHECK(example.eval("'" + mask + "' is netmask").out == "false\n");
    }
}

TEST_CASE("the playbook's slug shadows the collection's, and the role has a filter in C") {
    const Example example;
    const Outcome done = example.eval("'Web Tier #1' | slug");
    CHECK(done.out == "web-tier-1\n");
    CHECK(contains(done.err, "shadows"));
    CHECK(contains(done.err, "haproxy.so"));
    CHECK(example.eval("'www.example.com' | reverse_domain").out == "com.example.www\n");
}

TEST_CASE("the template uses the filters and the registry") {
    const Example example;
    CHECK(example
              .host({"render", "--playbook-dir", "site", "-e", "@site/vars/web.yml",
                     "site/templates/haproxy.cfg.j2"})
              .out ==
          "# Owned by storefront\n"
          "backend Web_Tier\n"
          "    acl internal src 10.0.0.0/20\n"
          "    server web1 10.0.0.11:8443 check\n"
          "    server web2 10.0.0.12:8443 check\n");
    CHECK(contains(example.eval("lookup('registry', 'mail')").err, "has no service 'mail'"));
}

TEST_CASE("the assertions pass, and a broken one fails with its item and its fail_msg") {
    const Example example;
    const Outcome passed = example.host({"test", "site/checks.yml"});
    CHECK(passed.status == 0);
    CHECK(contains(passed.out, "failed=0"));
    CHECK(contains(passed.out, "ignored=2"));

    std::string playbook = example.read("site/checks.yml");
    playbook.replace(playbook.find("prefix: 20"), 10, "prefix: 21");
    example.write("site/checks.yml", playbook);
    const Outcome failed = example.host({"test", "site/checks.yml"});
    CHECK(failed.status == 1);
    CHECK(contains(failed.out, "item={'mask': '255.255.240.0', 'prefix': 21}"));
    CHECK(contains(failed.out, "255.255.240.0 should be /21"));
}
