// Paths as text, with the rules of Python's os.path. Boost's and the standard library's differ in
// trailing slashes, leading dots and "//".
#pragma once

#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdlib>
#include <plugin_host/pack.hpp>

namespace builtin {

[[noreturn]] inline void fail_on_path(std::string_view action, std::string_view path) {
    const char* reason = std::strerror(errno);
    throw plugin_host::Error(std::string(action) + " '" + std::string(path) + "': " + reason);
}

/// The system would read only as far as a zero byte.
inline bool has_zero_byte(std::string_view text) { return text.find('\0') != text.npos; }

/// Null when it is not set.
inline const char* environment_variable(const std::string& name) {
    return has_zero_byte(name) ? nullptr : std::getenv(name.c_str());
}

}  // namespace builtin

namespace builtin::path {

inline bool is_absolute(std::string_view path) { return path.starts_with('/'); }

inline std::string_view basename(std::string_view path) { return path.substr(path.rfind('/') + 1); }

inline std::string_view dirname(std::string_view path) {
    const std::string_view head = path.substr(0, path.rfind('/') + 1);
    const size_t last = head.find_last_not_of('/');
    return last == head.npos ? head : head.substr(0, last + 1);
}

inline void append(std::string& path, std::string_view part) {
    if (is_absolute(part)) path.clear();
    if (!path.empty() && path.back() != '/') path += '/';
    path += part;
}

inline std::string join(std::string path, std::string_view part) {
    append(path, part);
    return path;
}

inline std::string join(std::string path, std::span<const std::string_view> parts) {
    for (const std::string_view part : parts) append(path, part);
    return path;
}

/// Without the empty ones and ".".
inline std::vector<std::string_view> components(std::string_view path) {
    std::vector<std::string_view> parts;
    for (size_t start = 0; start < path.size();) {
        const std::string_view part = path.substr(start, path.find('/', start) - start);
        if (!part.empty() && part != ".") parts.push_back(part);
        start += part.size() + 1;
    }
    return parts;
}

inline std::string normalize(std::string_view path) {
    std::vector<std::string_view> kept;
    for (const std::string_view part : components(path)) {
        if (part == ".." && !kept.empty() && kept.back() != "..") {
            kept.pop_back();
        } else if (part != ".." || !is_absolute(path)) {
            kept.push_back(part);
        }
    }
    if (!is_absolute(path)) return kept.empty() ? "." : join("", kept);
    return join(path.starts_with("//") && !path.starts_with("///") ? "//" : "/", kept);
}

inline std::string working_directory() {
    std::array<char, PATH_MAX> buffer;
    if (!getcwd(buffer.data(), buffer.size())) fail_on_path("cannot find the folder", ".");
    return buffer.data();
}

inline std::string absolute(std::string_view path) {
    return normalize(is_absolute(path) ? std::string(path) : join(working_directory(), path));
}

using Status = std::optional<struct stat>;

/// Pass `lstat` to see a link itself.
inline Status status(const std::string& path, int (*ask)(const char*, struct stat*) = stat) {
    struct stat found {};
    if (has_zero_byte(path)) errno = EINVAL;
    return !has_zero_byte(path) && ask(path.c_str(), &found) == 0 ? Status(found) : std::nullopt;
}

inline bool has_type(const Status& status, mode_t type) {
    return status && (status->st_mode & S_IFMT) == type;
}

/// Of the current user, for an empty name.
inline std::optional<std::string> home_of(const std::string& user) {
    if (const char* home = std::getenv("HOME"); home && user.empty()) return home;
    std::array<char, 16384> buffer;
    passwd record{};
    passwd* found = nullptr;
    if (user.empty()) {
        getpwuid_r(getuid(), &record, buffer.data(), buffer.size(), &found);
    } else if (!has_zero_byte(user)) {
        getpwnam_r(user.c_str(), &record, buffer.data(), buffer.size(), &found);
    }
    if (!found) return std::nullopt;
    return found->pw_dir;
}

inline std::string expand_user(std::string_view path) {
    if (!path.starts_with('~')) return std::string(path);
    const std::string_view prefix = path.substr(0, path.find('/'));
    std::optional<std::string> home = home_of(std::string(prefix.substr(1)));
    if (!home) return std::string(path);
    home->erase(home->find_last_not_of('/') + 1);
    *home += path.substr(prefix.size());
    return home->empty() ? "/" : *home;
}

/// Replaces $NAME and ${NAME}, and leaves those that are not set.
inline std::string expand_variables(std::string_view path) {
    constexpr std::string_view word =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    const size_t last_brace = path.rfind('}');
    std::string expanded;
    size_t done = 0;
    for (size_t dollar = 0; (dollar = path.find('$', done)) != path.npos;) {
        const bool braced =
            path.substr(dollar).starts_with("${") && last_brace != path.npos && last_brace > dollar;
        const size_t start = dollar + (braced ? 2 : 1);
        const size_t stop = braced ? path.find('}', start) : path.find_first_not_of(word, start);
        const std::string name(path.substr(start, stop - start));
        const size_t end = start + name.size() + (braced ? 1 : 0);
        const char* value = environment_variable(name);
        expanded += path.substr(done, (value ? dollar : end) - done);
        if (value) expanded += value;
        done = end;
    }
    return expanded += path.substr(done);
}

/// Follows symbolic links. What does not exist is kept as written, unless `strict`.
inline std::string resolve(std::string_view path, bool strict = false) {
    constexpr int link_limit = 40;  // as Linux has it
    if (has_zero_byte(path)) throw plugin_host::Error("a path cannot hold a zero byte");
    std::string resolved = is_absolute(path) ? "/" : working_directory();
    std::vector<std::string> pending;
    const auto queue = [&](std::string_view more) {
        const std::vector<std::string_view> parts = components(more);
        pending.insert(pending.end(), parts.rbegin(), parts.rend());
    };
    queue(path);
    for (int links = 0; !pending.empty();) {
        const std::string part = std::move(pending.back());
        pending.pop_back();
        if (part == "..") {
            resolved.resize(dirname(resolved).size());
            continue;
        }
        append(resolved, part);
        std::array<char, PATH_MAX> target;
        const ssize_t size = readlink(resolved.c_str(), target.data(), target.size());
        if (size < 0 || ++links > link_limit) {
            if (size >= 0) errno = ELOOP;
            if (strict && errno != EINVAL) fail_on_path("cannot resolve", resolved);
            continue;
        }
        resolved.resize(target[0] == '/' ? 1 : dirname(resolved).size());
        queue({target.data(), static_cast<size_t>(size)});
    }
    return resolved;
}

}  // namespace builtin::path
