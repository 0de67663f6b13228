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

void add_all(const fs::path& path, Variables& variables, Evaluator& evaluator) {
    if (!fs::is_directory(path)) return variables.add(evaluator.read_variables_file(path.string()));
    std::vector<fs::path> entries{fs::directory_iterator(path), fs::directory_iterator()};
    std::sort(entries.begin(), entries.end());
    for (const fs::path& entry : entries) {
        if (is_vars_file(entry)) add_all(entry, variables, evaluator);
    }
}

}  // namespace

Variables read_role_variables(const std::string& folder, Evaluator& evaluator) {
    Variables variables;
    for (const std::string_view extension : extensions) {
        const fs::path main = fmt::format("{}/main{}", folder, extension);
        if (!fs::exists(main)) continue;
        add_all(main, variables, evaluator);
        break;
    }
    return variables;
}

}  // namespace host
