#include "host/template/role_files.hpp"

#include <algorithm>
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>

namespace host {
namespace {

namespace fs = boost::filesystem;

constexpr std::string_view extensions[] = {".yml", ".yaml", ".json", ""};

bool is_vars_file(const fs::path& path) {
    const std::string name = path.filename().string();
    if (name.starts_with('.') || name.ends_with('~')) return false;
    if (fs::is_directory(path)) return !path.has_extension();
    return std::count(std::begin(extensions), std::end(extensions), path.extension().string()) > 0;
}

void add_all(const fs::path& path, std::vector<std::string>& files) {
    if (!fs::is_directory(path)) return files.push_back(path.string());
    std::vector<fs::path> entries{fs::directory_iterator(path), fs::directory_iterator()};
    std::sort(entries.begin(), entries.end());
    for (const fs::path& entry : entries) {
        if (is_vars_file(entry)) add_all(entry, files);
    }
}

}  // namespace

std::vector<std::string> variable_files_at(const std::string& stem) {
    std::vector<std::string> files;
    for (const std::string_view extension : extensions) {
        const fs::path path = stem + std::string(extension);
        if (!fs::exists(path)) continue;
        add_all(path, files);
        break;
    }
    return files;
}

Variables read_role_variables(const std::string& folder, Evaluator& evaluator) {
    Variables variables;
    for (const std::string& file : variable_files_at(folder + "/main")) {
        variables.add(evaluator.read_variables_file(file));
    }
    return variables;
}

}  // namespace host
