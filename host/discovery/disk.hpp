// The few questions that a search asks of the file system.
#pragma once

#include <sys/stat.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace host {

/// The same for every path to one file.
struct FileId {
    dev_t device = 0;
    ino_t inode = 0;

    static FileId of(const struct stat& status) { return {status.st_dev, status.st_ino}; }
    // NOLINTNEXTLINE(modernize-use-nullptr): the generated code compares an ordering with 0
    auto operator<=>(const FileId&) const = default;
};

struct FolderEntry {
    std::string name;
    bool is_folder = false;  ///< or a link to one
    bool is_link = false;
};

struct FolderContent {
    int error = 0;  ///< errno, when the folder could not be read
    FileId id;
    bool is_world_writable = false;
    std::vector<FolderEntry> entries;  ///< in byte order
};

/// What becomes of the names that start with a dot.
enum class Hidden : uint8_t { left_out, kept };

FolderContent read_folder(const std::string& path, Hidden hidden = Hidden::left_out);
/// Names only, in byte order.
std::vector<std::string> subfolders_of(const std::string& path);

/// Nothing when there is nothing there.
std::optional<FileId> file_id(const std::string& path);
/// Nothing when there is no folder there.
std::optional<FileId> folder_id(const std::string& path);
inline bool is_folder(const std::string& path) { return folder_id(path).has_value(); }
bool is_regular_file(const std::string& path);
bool is_world_writable(const std::string& path);

/// A leading ~ or ~USER becomes that folder.
std::string expand_home(std::string path);
/// Starts at `base`, or else at the working directory. Follows no link, as in Ansible.
std::string absolute_path(std::string_view path, std::string_view base = {});
std::string parent_of(std::string_view path);
std::string_view file_name_of(std::string_view path);
/// The file's name, less its extension.
std::string_view stem_of(std::string_view path);

}  // namespace host
