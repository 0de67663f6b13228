#include "host/discovery/yaml_files.hpp"

#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>

#include "host/discovery/disk.hpp"
#include "host/discovery/words.hpp"
#include "host/support/log.hpp"

namespace host {
namespace {

namespace fs = boost::filesystem;

constexpr std::array<std::string_view, 4> endings = {".yml", ".yaml", ".json", ""};

void warn_of_name(const std::string& file) {
    log_warning(fmt::format("{} is not read: its name needs a lower-case ending.", file));
}

void add_all(const fs::path& path, std::vector<std::string>& files) {
    if (!fs::is_directory(path)) return files.push_back(path.string());
    std::vector<fs::path> entries{fs::directory_iterator(path), fs::directory_iterator()};
    std::sort(entries.begin(), entries.end());
    for (const fs::path& entry : entries) {
        const std::string name = entry.filename().string();
        const std::string ending = entry.extension().string();
        if (name.starts_with('.') || name.ends_with('~')) continue;
        if (fs::is_directory(entry) ? ending.empty() : includes(endings, ending)) {
            add_all(entry, files);
        } else if (!fs::is_directory(entry) && includes(endings, boost::to_lower_copy(ending))) {
            warn_of_name(entry.string());
        }
    }
}

std::vector<std::string> files_under(const std::string& path) {
    std::vector<std::string> files;
    if (fs::exists(path)) add_all(path, files);
    return files;
}

}  // namespace

std::optional<std::string> yaml_file_at(const std::string& stem) {
    for (const std::string_view ending : endings) {
        std::string file = stem + std::string(ending);
        if (is_regular_file(file)) return file;
    }
    warn_of_wrong_case(stem);
    return std::nullopt;
}

std::vector<std::string> role_variable_files(const std::string& stem) {
    return files_under(yaml_file_at(stem).value_or(stem));
}

std::vector<std::string> inventory_variable_files(const std::string& stem) {
    return fs::exists(stem) ? files_under(stem) : role_variable_files(stem);
}

void warn_of_wrong_case(const std::string& stem) {
    const std::string folder = parent_of(stem);
    const std::string_view wanted = file_name_of(stem);
    for (const FolderEntry& entry : read_folder(folder).entries) {
        if (entry.is_folder || !entry.name.starts_with(wanted)) continue;
        const std::string ending = entry.name.substr(wanted.size());
        if (!includes(endings, ending) && includes(endings, boost::to_lower_copy(ending))) {
            warn_of_name(fmt::format("{}/{}", folder, entry.name));
        }
    }
}

}  // namespace host
