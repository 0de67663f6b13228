#include <sys/stat.h>

#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <cstdlib>

#include "conformance/support/harness.hpp"
#include "host/support/error.hpp"
#include "host/support/files.hpp"

namespace conformance {

namespace fs = boost::filesystem;

namespace {

std::string join(const fs::path& folder, std::string_view relative) {
    return (folder / std::string(relative)).string();
}

/// Undoes a test's chmod, which would keep a user other than root from removing the folder.
void unlock(const fs::path& folder) {
    chmod(folder.c_str(), 0700);
    boost::system::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (is_directory(entry.symlink_status(ignored))) unlock(entry.path());
    }
}

}  // namespace

std::string source_path(std::string_view relative) { return join(SOURCE_DIR, relative); }

std::string build_path(std::string_view relative) { return join(BUILD_DIR, relative); }

std::string fixture_pack(std::string_view name) {
    return join(build_path("conformance/packs"), name) + ".so";
}

Sandbox::Sandbox() : root_(join(fs::canonical(fs::temp_directory_path()), "plugin-host-XXXXXX")) {
    if (mkdtemp(root_.data()) == nullptr) host::fail_with_errno("cannot make", root_);
    environment = {{"HOME", make_folder("home")}, {"LC_ALL", "C.UTF-8"}, {"TZ", "UTC"}};
    for (const char* name :
         {"PATH", "LD_PRELOAD", "ASAN_OPTIONS", "TSAN_OPTIONS", "UBSAN_OPTIONS"}) {
        if (const char* value = std::getenv(name)) environment[name] = value;
    }
}

Sandbox::~Sandbox() {
    unlock(root_);
    boost::system::error_code ignored;
    fs::remove_all(root_, ignored);
}

std::string Sandbox::path(std::string_view relative) const {
    return relative.starts_with('/') ? std::string(relative) : join(root_, relative);
}

bool Sandbox::exists(std::string_view relative) const { return fs::exists(path(relative)); }

std::string Sandbox::read(std::string_view relative) const {
    return host::read_file(path(relative));
}

std::string Sandbox::prepare(std::string_view relative) const {
    std::string made = path(relative);
    fs::create_directories(fs::path(made).parent_path());
    return made;
}

std::string Sandbox::write(std::string_view relative, std::string_view content) const {
    host::replace_file(prepare(relative), content);
    return path(relative);
}

std::string Sandbox::make_folder(std::string_view relative) const {
    fs::create_directories(path(relative));
    return path(relative);
}

std::string Sandbox::copy(const std::string& from, std::string_view relative) const {
    fs::copy(from, prepare(relative),
             fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    return path(relative);
}

std::string Sandbox::symlink(const std::string& target, std::string_view relative) const {
    fs::create_symlink(target, prepare(relative));
    return path(relative);
}

void Sandbox::set_mode(std::string_view relative, mode_t mode) const {
    if (chmod(path(relative).c_str(), mode) != 0) host::fail_with_errno("cannot chmod", relative);
}

void Sandbox::remove(std::string_view relative) const { fs::remove_all(path(relative)); }

}  // namespace conformance
