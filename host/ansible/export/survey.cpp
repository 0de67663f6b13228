#include "host/ansible/export/survey.hpp"

#include <algorithm>
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>

#include "host/ansible/collection_name.hpp"
#include "host/ansible/export/output.hpp"
#include "host/discovery/plugin_folder.hpp"
#include "host/support/log.hpp"

namespace host {
namespace {

namespace fs = boost::filesystem;

constexpr const char* native = native_folder.data();

class Surveyor {
public:
    Surveyor(fs::path root, fs::path left_out)
        : root_(std::move(root)), left_out_(std::move(left_out)) {}

    Survey run() {
        survey_.collection = declared_collection_name(root_.string());
        if (survey_.collection.empty())
            survey_.collection = collection_name_by_place(root_.string());
        visit({}, {.collection = survey_.collection}, {});
        return std::move(survey_);
    }

private:
    /// `here` describes the folder at `path`. `home` is the top of the collection around it.
    void visit(const fs::path& path, PackFolder here, const fs::path& home) {
        ancestors_.push_back(canonical(root_ / path));
        take_files(path, here);
        if (here.type != nullptr && is_folder((root_ / path / native).string())) {
            take_files(path / native, here);
        }
        for (const fs::path& child : children(path)) {
            if (!is_folder((root_ / child).string()) || is_passed_over(child)) continue;
            if (here.type != nullptr && child.filename() == native) continue;
            const std::string name =
                here.collection.empty() ? collection_name_by_place(child.string()) : "";
            if (name.empty()) {
                visit(child, describe(child, here, home), home);
            } else {
                visit(child, {.collection = name}, child);
            }
        }
        ancestors_.pop_back();
        if (here.has_libraries) survey_.folders.push_back(std::move(here));
    }

    static PackFolder describe(const fs::path& path, const PackFolder& parent,
                               const fs::path& home) {
        const std::string name = path.filename().string();
        const std::string utilities = (path.parent_path() / "plugin_utils").string();
        const std::string& collection = parent.collection;
        if (parent.type != nullptr && !collection.empty()) {
            return {parent.type, path.string(), parent.utilities, collection,
                    parent.prefix + name + '.'};
        }
        for (const PluginType& type : pack_types()) {
            if (collection.empty() && name == type.local_folder) {
                return {&type, path.string(), utilities};
            }
            if (!collection.empty() && path == home / "plugins" / std::string(type.folder)) {
                return {&type, path.string(), utilities, collection, collection + '.'};
            }
        }
        return {.collection = collection};
    }

    void take_files(const fs::path& path, PackFolder& here) {
        for (const fs::path& child : children(path)) {
            const std::string name = child.filename().string();
            if (is_folder((root_ / child).string()) || name == export_record_name) continue;
            if (!is_regular_file((root_ / child).string())) {
                log_warning(
                    fmt::format("{} is left out: it is no file.", (root_ / child).string()));
            } else if (here.type != nullptr && name.ends_with(".so") && !name.starts_with('.')) {
                here.has_libraries = true;
            } else {
                survey_.other_files.push_back(child.string());
            }
        }
    }

    std::vector<fs::path> children(const fs::path& path) const {
        std::vector<fs::path> found;
        for (const auto& entry : fs::directory_iterator(root_ / path)) {
            found.push_back(path / entry.path().filename());
        }
        std::sort(found.begin(), found.end());
        return found;
    }

    bool is_passed_over(const fs::path& path) const {
        const fs::path name = path.filename();
        const fs::path real = canonical(root_ / path);
        return name == ".git" || name == "__pycache__" || name == "plugin_host_bridge" ||
               real == left_out_ ||
               (!survey_.collection.empty() && real == left_out_ / "ansible_collections") ||
               is_regular_file((real / "CMakeCache.txt").string()) ||
               std::find(ancestors_.begin(), ancestors_.end(), real) != ancestors_.end();
    }

    fs::path root_;
    fs::path left_out_;
    std::vector<fs::path> ancestors_;
    Survey survey_;
};

}  // namespace

Survey survey_folder(const std::string& folder, const std::string& left_out) {
    return Surveyor(folder, left_out).run();
}

}  // namespace host
