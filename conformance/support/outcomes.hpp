// Ways to run the program, and to say how a run must end.
#pragma once

#include "conformance/support/harness.hpp"

namespace conformance {

#ifdef PLUGIN_HOST_SANITIZED
inline constexpr bool is_sanitized = true;
#else
inline constexpr bool is_sanitized = false;
#endif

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

/// Runs the program so that file modes bind it. Root first has to give up its capabilities.
inline Outcome unprivileged(const Sandbox& box, const Words& arguments) {
    return in_shell(box, R"(
        [ "$EUID" != 0 ] || exec setpriv --bounding-set=-all --inh-caps=-all "$0" "$@"
        exec "$0" "$@")",
                    arguments);
}

inline std::string mode_of(const Sandbox& box, const std::string& file) {
    return lines_of(box.run({"stat", "-c", "%a", file}).out).at(0);
}

inline Words names_in(const Sandbox& box, const std::string& folder) {
    return lines_of(box.run({"ls", "-A", folder}).out);
}

}  // namespace conformance
