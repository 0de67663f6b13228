// The filters on paths, POSIX and Windows.
#include <algorithm>

#include "plugins/builtin/common/wildcard.hpp"

namespace builtin {
namespace {

using plugin_host::Error;
using plugin_host::Value;
using Parts = std::vector<std::string_view>;

Value split_extension(std::string_view name) {
    const size_t stem = name.find_first_not_of('.', name.rfind('/') + 1);
    size_t dot = name.rfind('.');
    if (dot == name.npos || dot < stem) dot = name.size();
    return Value::tuple({name.substr(0, dot), name.substr(dot)});
}

Value join_parts(const Value& parts) {
    if (parts.is_text()) return parts;
    const auto names = plugin_host::as<Parts>(parts, "the input");
    if (names.empty()) throw Error("there is nothing to join");
    return path::join("", names);
}

size_t shared_count(const Parts& a, const Parts& b) {
    return std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
}

std::string common_path(const Parts& names) {
    if (names.empty()) throw Error("there are no paths to compare");
    const bool absolute = path::is_absolute(names.front());
    Parts shared = path::components(names.front());
    for (const std::string_view name : names) {
        if (path::is_absolute(name) != absolute) {
            throw Error("absolute and relative paths cannot be mixed");
        }
        shared.resize(shared_count(shared, path::components(name)));
    }
    return path::join(absolute ? "/" : "", shared);
}

std::string relative_path(std::string_view name, std::optional<std::string_view> start) {
    if (name.empty()) throw Error("the path is empty");
    const std::string target = path::absolute(name);
    const std::string origin = path::absolute(start.value_or("."));
    const Parts down = path::components(target);
    const Parts up = path::components(origin);
    const size_t shared = shared_count(down, up);
    Parts steps(up.size() - shared, "..");
    steps.insert(steps.end(), down.begin() + shared, down.end());
    return steps.empty() ? "." : path::join("", steps);
}

std::string real_path(std::string_view name, plugin_host::Truthy strict) {
    return path::resolve(name, strict);
}

std::vector<std::string> file_glob(std::string_view pattern) { return glob_files("", pattern); }

constexpr std::string_view windows_separators = "\\/";

/// The size of "C:", "\\server\share", "\\?\C:" or "\\?\UNC\server\share".
size_t drive_size(std::string_view name) {
    const auto separates = [&](size_t i) {
        return i < name.size() && windows_separators.find(name[i]) != name.npos;
    };
    if (name.empty() || (separates(0) && !separates(1))) return 0;
    if (!separates(0)) {
        const size_t letter = wildcard::take_character(name).size();
        return name.starts_with(':') ? letter + 1 : 0;
    }
    const bool long_form = separates(3) && separates(7) && name[2] == '?' &&
                           strncasecmp(name.data() + 4, "unc", 3) == 0;
    const size_t server_end = name.find_first_of(windows_separators, long_form ? 8 : 2);
    if (server_end == name.npos) return name.size();
    return std::min(name.find_first_of(windows_separators, server_end + 1), name.size());
}

Value windows_split_drive(std::string_view name) {
    const size_t size = drive_size(name);
    return Value::tuple({name.substr(0, size), name.substr(size)});
}

std::string_view windows_basename(std::string_view name) {
    name.remove_prefix(drive_size(name));
    return name.substr(name.find_last_of(windows_separators) + 1);
}

std::string_view windows_dirname(std::string_view name) {
    const std::string_view head = name.substr(0, name.size() - windows_basename(name).size());
    size_t root = drive_size(name);
    if (head.find_first_of(windows_separators, root) == root) ++root;
    return head.substr(0, std::max(root, head.find_last_not_of(windows_separators) + 1));
}

}  // namespace

PLUGIN_HOST_FILTERS(filter<path::basename>("basename"), filter<path::dirname>("dirname"),
                    filter<common_path>("commonpath"),
                    filter<path::expand_user>("expanduser").impure(),
                    filter<path::expand_variables>("expandvars").impure(),
                    filter<file_glob>("fileglob").impure(), filter<path::normalize>("normpath"),
                    filter<join_parts>("path_join"),
                    filter<real_path>("realpath", arg("strict") = false).impure(),
                    filter<relative_path>("relpath", arg("start") = none).impure(),
                    filter<split_extension>("splitext"), filter<windows_basename>("win_basename"),
                    filter<windows_dirname>("win_dirname"),
                    filter<windows_split_drive>("win_splitdrive"));

}  // namespace builtin
