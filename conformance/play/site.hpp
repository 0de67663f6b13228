#pragma once

#include "conformance/support/harness.hpp"

namespace conformance {

/// A sandbox with one playbook, site.yml.
struct Site : Sandbox {
    /// `body` holds the play's keys after `hosts`, indented by two spaces.
    explicit Site(const std::string& body) { write("site.yml", "- hosts: localhost\n" + body); }

    Outcome test(Words options = {}) const {
        options.insert(options.begin(), {"test", "site.yml"});
        return host(options);
    }

    /// Runs with the junit callback, and keeps its file as report.xml.
    Outcome test_with_report(const Words& options = {}) {
        environment["ANSIBLE_CALLBACKS_ENABLED"] = "junit";
        environment["JUNIT_OUTPUT_DIR"] = "reports/new";
        Outcome done = test(options);
        REQUIRE(run({"sh", "-c", "mv reports/new/site-*.xml report.xml"}).status == 0);
        return done;
    }
};

}  // namespace conformance
