#include "host/discovery/disk.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <memory>

namespace host {
namespace {

std::optional<struct stat> status_of(const char* path, int folder = AT_FDCWD) {
    struct stat status {};
    if (fstatat(folder, path, &status, 0) != 0) return std::nullopt;
    return status;
}

/// Most file systems give an entry's type, which saves asking for it.
FolderEntry described(DIR* folder, const dirent& entry) {
    struct stat status {};
    unsigned type = entry.d_type;
    if (type == DT_UNKNOWN &&
        fstatat(dirfd(folder), entry.d_name, &status, AT_SYMLINK_NOFOLLOW) == 0) {
        type = IFTODT(status.st_mode);
    }
    if (type != DT_LNK) return {entry.d_name, type == DT_DIR};
    const auto target = status_of(entry.d_name, dirfd(folder));
    return {entry.d_name, target && S_ISDIR(target->st_mode), true};
}

/// This user's, for an empty name. Null when there is no such user.
const char* home_of(const std::string& user) {
    if (const char* home = user.empty() ? getenv("HOME") : nullptr) return home;
    const passwd* account = user.empty() ? getpwuid(getuid()) : getpwnam(user.c_str());
    return account == nullptr ? nullptr : account->pw_dir;
}

}  // namespace

FolderContent read_folder(const std::string& path, Hidden hidden) {
    const std::unique_ptr<DIR, int (*)(DIR*)> folder(opendir(path.c_str()), closedir);
    struct stat status {};
    if (!folder || fstat(dirfd(folder.get()), &status) != 0) return {.error = errno};

    FolderContent content{0, FileId::of(status), (status.st_mode & S_IWOTH) != 0};
    while (const dirent* entry = readdir(folder.get())) {
        const std::string_view name = entry->d_name;
        if (name == "." || name == ".." || (name[0] == '.' && hidden == Hidden::left_out)) continue;
        content.entries.push_back(described(folder.get(), *entry));
    }
    std::sort(content.entries.begin(), content.entries.end(),
              [](const FolderEntry& a, const FolderEntry& b) { return a.name < b.name; });
    return content;
}

std::vector<std::string> subfolders_of(const std::string& path) {
    std::vector<std::string> names;
    for (FolderEntry& entry : read_folder(path).entries) {
        if (entry.is_folder) names.push_back(std::move(entry.name));
    }
    return names;
}

std::optional<FileId> file_id(const std::string& path) {
    const auto status = status_of(path.c_str());
    return status ? std::optional(FileId::of(*status)) : std::nullopt;
}

std::optional<FileId> folder_id(const std::string& path) {
    const auto status = status_of(path.c_str());
    if (!status || !S_ISDIR(status->st_mode)) return std::nullopt;
    return FileId::of(*status);
}

bool is_regular_file(const std::string& path) {
    const auto status = status_of(path.c_str());
    return status && S_ISREG(status->st_mode);
}

bool is_world_writable(const std::string& path) {
    const auto status = status_of(path.c_str());
    return status && (status->st_mode & S_IWOTH) != 0;
}

std::string expand_home(std::string path) {
    if (!path.starts_with('~')) return path;
    const size_t end = std::min(path.find('/'), path.size());
    if (const char* home = home_of(path.substr(1, end - 1))) path.replace(0, end, home);
    return path;
}

std::string absolute_path(std::string_view path, std::string_view base) {
    namespace fs = boost::filesystem;
    fs::path whole{std::string(path)};
    if (!whole.is_absolute()) {
        whole = (base.empty() ? fs::current_path() : fs::path(std::string(base))) / whole;
    }
    whole = whole.lexically_normal();
    if (whole.filename_is_dot()) whole = whole.parent_path();
    return whole.string();
}

std::string parent_of(std::string_view path) {
    return std::string(path.substr(0, std::max<size_t>(path.rfind('/'), 1)));
}

std::string_view file_name_of(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view stem_of(std::string_view path) {
    const std::string_view name = file_name_of(path);
    return name.substr(0, name.rfind('.'));
}

}  // namespace host
