// What every suite needs: a scratch folder, and a way to run the real program in it.
//
//     Sandbox box;
//     box.copy(fixture_pack("shout"), "site/filter_plugins/shout.so");
//     const Outcome done = box.host({"eval", "--playbook-dir", "site", "'a' | shout"});
//     CHECK(done.status == 0);
//     CHECK(done.out == "A\n");
//     CHECK_FALSE(contains(done.err, "shadows"));
#pragma once

#include <doctest/doctest.h>
#include <sys/types.h>

#include <map>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace conformance {

using Words = std::vector<std::string>;
using Environment = std::map<std::string, std::string>;

/// Absolute paths, in the checkout and in the build folder.
std::string source_path(std::string_view relative);
std::string build_path(std::string_view relative);
/// The pack that was built from conformance/<suite>/packs/<name>.c or .cpp.
std::string fixture_pack(std::string_view name);

struct Outcome {
    int status = 0;  ///< the exit status, or 128 plus the signal
    std::string out;
    std::string err;
};

struct RunOptions {
    std::string input;
    Environment environment;  ///< over the sandbox's
    std::string directory;    ///< relative to the sandbox
    int timeout_seconds = 120;
};

/// A folder that lives as long as the object. Paths are relative to it, and parents are made as
/// needed. Programs start in it, and see none of the user's settings: HOME is its `home`.
class Sandbox {
public:
    Sandbox();
    Sandbox(const Sandbox&) = delete;
    ~Sandbox();

    std::string path(std::string_view relative = {}) const;
    bool exists(std::string_view relative) const;
    std::string read(std::string_view relative) const;

    // Each of these gives the absolute path of what it made.
    std::string write(std::string_view relative, std::string_view content) const;
    std::string make_folder(std::string_view relative) const;
    /// Copies a file, or a folder with all that it holds.
    std::string copy(const std::string& from, std::string_view relative) const;
    std::string symlink(const std::string& target, std::string_view relative) const;

    void set_mode(std::string_view relative, mode_t mode) const;
    void remove(std::string_view relative) const;

    /// Runs the plugin-host that was built.
    Outcome host(Words arguments, const RunOptions& options = {}) const;
    /// Runs any program, found by PATH. The status is 127 when there is none.
    Outcome run(const Words& command, const RunOptions& options = {}) const;
    bool has_program(const std::string& name) const;

    Environment environment;

private:
    std::string prepare(std::string_view relative) const;

    std::string root_;
};

/// A truth that shows both texts when a check of it fails.
struct Containment {
    explicit operator bool() const { return text.find(part) != std::string::npos; }
    std::string text;
    std::string part;
};
std::ostream& operator<<(std::ostream& out, const Containment& containment);

Containment contains(std::string_view text, std::string_view part);
size_t count_of(std::string_view text, std::string_view part);
Words lines_of(std::string_view text);

}  // namespace conformance
