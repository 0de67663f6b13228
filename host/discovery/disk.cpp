#include "host/discovery/disk.hpp"

#include <dirent.h>
#include <fcntl.h>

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

bool leads_to_folder(DIR* folder, const dirent& entry) {
    if (entry.d_type != DT_LNK && entry.d_type != DT_UNKNOWN) return entry.d_type == DT_DIR;
    const auto status = status_of(entry.d_name, dirfd(folder));
    return status && S_ISDIR(status->st_mode);
}

}  // namespace

FolderContent read_folder(const std::string& path) {
    const std::unique_ptr<DIR, int (*)(DIR*)> folder(opendir(path.c_str()), closedir);
    struct stat status {};
    if (!folder || fstat(dirfd(folder.get()), &status) != 0) return {.error = errno};

    FolderContent content{0, FileId::of(status), (status.st_mode & S_IWOTH) != 0};
    while (const dirent* entry = readdir(folder.get())) {
        if (entry->d_name[0] == '.') continue;
        content.entries.push_back({entry->d_name, leads_to_folder(folder.get(), *entry),
                                   entry->d_type == DT_LNK || entry->d_type == DT_UNKNOWN});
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
