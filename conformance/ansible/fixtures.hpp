// What this suite's tests share.
#pragma once

#include "conformance/support/harness.hpp"

namespace conformance {

inline const std::string example_collection =
    build_path("examples/site/collections/ansible_collections/example_corp/platform");

/// Lays packs/probe.cpp out as the collection lab.probe, in the sandbox's folder `probe`.
inline void make_probe_collection(const Sandbox& box) {
    box.write("probe/galaxy.yml",
              "{namespace: lab, name: probe, version: 1.0.0, readme: README.md, authors: [lab]}\n");
    for (const std::string type : {"filter", "test", "lookup", "callback"}) {
        box.copy(fixture_pack("probe"), "probe/plugins/" + type + "/probe.so");
    }
    box.write("probe/plugins/filter/show.yml",
              "name: show\nshort_description: Print as Python does\naliases: [display]\n"
              "options:\n  _input: {type: raw}\n");
}

inline Outcome succeeding(const Outcome& outcome) {
    REQUIRE_MESSAGE(outcome.status == 0, outcome.out, outcome.err);
    return outcome;
}

}  // namespace conformance
