// What the case files cannot hold: answers that differ from Ansible's, limits, and the fallback.

#include "conformance/support/harness.hpp"

using namespace conformance;

namespace {

std::string answer(const std::string& expression) {
    const Outcome done = Sandbox().host(
        {"eval", "--collection", "plugin_host.net", "(" + expression + ") | string"});
    INFO(done.err);
    REQUIRE(done.status == 0);
    return lines_of(done.out).at(0);
}

std::string failure(const std::string& expression) {
    const Outcome done = Sandbox().host({"eval", "--collection", "plugin_host.net", expression});
    REQUIRE(done.status == 1);
    return done.err;
}

}  // namespace

TEST_CASE("both addresses of a point-to-point network are inside it") {
    CHECK(answer("'10.8.8.4/31' | network_in_network('10.8.8.5')") == "True");
    CHECK(answer("'fd42::a/127' | network_in_network('fd42::b')") == "True");
    CHECK(answer("'10.8.8.4/32' | network_in_network('10.8.8.4/31')") == "False");
    CHECK(answer("'10.8.8.4/30' | network_in_usable('10.8.8.6/31')") == "False");
    CHECK(answer("['10.8.8.4', '10.8.8.5'] | reduce_on_network('10.8.8.4/31')") ==
          "['10.8.8.4', '10.8.8.5']");
}

TEST_CASE("v4 and v6 are short for ipv4 and ipv6") {
    CHECK(answer("'198.51.100.0/24' | ipaddr('v6')") == "::ffff:198.51.100.0/120");
    CHECK(answer("'::ffff:10.1.0.0/112' | ipaddr('v4')") == "10.1.0.0/16");
}

TEST_CASE("a list keeps the answers that are 0") {
    CHECK(answer("['0.0.0.0/0', '10.0.0.0/8'] | ipaddr('prefix')") == "[0, 8]");
}

TEST_CASE("the whole address space is counted, never gone through") {
    CHECK(answer("'::/0' | ipsubnet(128)") == "340282366920938463463374607431768211456");
    CHECK(answer("'::/0' | ipsubnet(128, -2)") == "ffff:ffff:ffff:ffff:ffff:ffff:ffff:fffe/128");
    CHECK(answer("['::/1', '8000::/1'] | cidr_merge") == "['::/0']");
    CHECK(contains(failure("'10.0.0.0/11' | usable_range"), "too many to list"));
    CHECK(contains(failure("'::/0' | usable_range"), "too many to list"));
}

TEST_CASE("a failure names its cause") {
    CHECK(contains(failure("'10.1.1.1' | ipaddr('colour')"), "'colour' is not a query"));
    CHECK(contains(failure("'10.1.1.1' | ipmath('many')"), "amount"));
    CHECK(contains(failure("'255.255.255.255' | ipmath(1)"), "outside the address space"));
}

TEST_CASE("ansible.utils redirects every name of the collection") {
    Sandbox box;
    for (const std::string type : {"filter", "test"}) {
        const Words lines = lines_of(box.host({"list", "-t", type, "plugin_host.net"}).out);
        REQUIRE(lines.size() >= 20);
        for (const std::string& line : lines) {
            const size_t start = line.find("plugin_host.net.") + std::size("plugin_host.net");
            const std::string name = line.substr(start, line.find(' ', start) - start);
            CHECK(contains(box.host({"which", "-t", type, "ansible.utils." + name}).out, "net.so"));
        }
    }
}

TEST_CASE("an installed ansible.utils wins in silence, unless our root comes first") {
    Sandbox box;
    box.write("installed/ansible_collections/ansible/utils/meta/runtime.yml",
              "plugin_routing: {filter: {ipaddr: {redirect: ansible.builtin.upper}}}");
    const Words command = {"eval", "'fd42::0001' | ansible.utils.ipaddr"};

    box.environment["ANSIBLE_COLLECTIONS_PATH"] = box.path("installed");
    const Outcome installed = box.host(command);
    CHECK(installed.out == "FD42::0001\n");
    CHECK(installed.err.empty());

    box.environment["ANSIBLE_COLLECTIONS_PATH"] =
        build_path("lib/plugin-host/collections") + ":" + box.path("installed");
    CHECK(box.host(command).out == "fd42::1\n");
}
