// The two ways in which a run ends.
#pragma once

#include "conformance/support/harness.hpp"

namespace conformance {

/// Standard output, of a run that must succeed in silence.
inline std::string printed(const Outcome& done) {
    CHECK(done.err == "");
    CHECK(done.status == 0);
    return done.out;
}

/// Standard error, of a run that must fail and print no result.
inline std::string refusal(const Outcome& done, int status = 1) {
    CHECK(done.out == "");
    CHECK(done.status == status);
    return done.err;
}

/// Runs a shell script in which "$0" is the program and "$@" the arguments.
inline Outcome in_shell(const Sandbox& box, const std::string& script, Words arguments = {}) {
    arguments.insert(arguments.begin(), {"bash", "-c", script, build_path("bin/plugin-host")});
    return box.run(arguments);
}

inline std::string mode_of(const Sandbox& box, const std::string& file) {
    return lines_of(box.run({"stat", "-c", "%a", file}).out).at(0);
}

inline Words names_in(const Sandbox& box, const std::string& folder) {
    return lines_of(box.run({"ls", "-A", folder}).out);
}

}  // namespace conformance
