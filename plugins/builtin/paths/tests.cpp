// The tests on paths. All but `abs` look at the disk.
#include "plugins/builtin/common/posix_path.hpp"

namespace builtin {
namespace {

using plugin_host::Value;

/// Ansible reads a number as one of its own file descriptors, so it is no error.
path::Status target_status(const Value& name) {
    if (name.is_integer() || name.is_boolean()) return std::nullopt;
    return path::status(plugin_host::as<std::string>(name, "the path"));
}

bool exists(const Value& name) { return target_status(name).has_value(); }
bool is_file(const Value& name) { return path::has_type(target_status(name), S_IFREG); }
bool is_directory(const Value& name) { return path::has_type(target_status(name), S_IFDIR); }
bool link_exists(const std::string& name) { return path::status(name, lstat).has_value(); }
bool is_link(const std::string& name) { return path::has_type(path::status(name, lstat), S_IFLNK); }

bool is_mount(const std::string& name) {
    const path::Status own = path::status(name, lstat);
    if (!path::has_type(own, S_IFDIR)) return false;
    const path::Status parent = path::status(path::join(name, ".."));
    return parent && (parent->st_dev != own->st_dev || parent->st_ino == own->st_ino);
}

std::pair<dev_t, ino_t> identity_of(const std::string& name) {
    const path::Status status = path::status(name);
    if (!status) fail_on_path("cannot examine", name);
    return {status->st_dev, status->st_ino};
}

bool is_same_file(const std::string& name, const std::string& other) {
    return identity_of(name) == identity_of(other);
}

constexpr auto abs_test = plugin_host::test<path::is_absolute>("abs");
constexpr auto directory_test = plugin_host::test<is_directory>("directory").impure();
constexpr auto file_test = plugin_host::test<is_file>("file").impure();
constexpr auto link_test = plugin_host::test<is_link>("link").impure();
constexpr auto mount_test = plugin_host::test<is_mount>("mount").impure();
constexpr auto same_file_test =
    plugin_host::test<is_same_file>("same_file", plugin_host::arg("f2")).impure();

}  // namespace

PLUGIN_HOST_TESTS(abs_test, abs_test.named("is_abs"), directory_test,
                  directory_test.named("is_dir"), file_test, file_test.named("is_file"), link_test,
                  link_test.named("is_link"), mount_test, mount_test.named("is_mount"),
                  same_file_test, same_file_test.named("is_same_file"),
                  test<exists>("exists").impure(), test<link_exists>("link_exists").impure());

}  // namespace builtin
