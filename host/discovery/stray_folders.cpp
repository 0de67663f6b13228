#include "host/discovery/stray_folders.hpp"

#include "host/discovery/words.hpp"

namespace host {
namespace {

class StraySearch {
public:
    StraySearch(SearchPath& path, const PluginType& type) : path_(path), type_(type) {
        for (const Shelves& shelves : {path.local(type), path.configured(type)}) {
            for (const Shelf& shelf : shelves) searched_.push_back(shelf.folder->path);
        }
    }

    std::vector<StrayFolder> run() {
        if (std::string unasked = path_.unasked_folder(type_); !unasked.empty()) {
            found_.push_back({std::move(unasked), "is not searched without `--playbook-dir .`"});
        }
        if (!path_.options.playbook_dir.empty()) around_playbook(path_.options.playbook_dir);
        for (const Role& role : path_.roles) {
            if (role.collection.empty()) beside_local_folder(role.folder);
        }
        for (const Collection& collection : path_.collections.under_roots()) within(collection);
        replaced_defaults();
        return std::move(found_);
    }

private:
    void consider(const std::string& folder, std::string_view why) {
        if (includes(searched_, folder) || path_.folder(type_, folder).files.empty()) return;
        searched_.push_back(folder);
        found_.push_back({folder, fmt::format("is never searched: {}", why)});
    }

    void around_playbook(const std::string& base) {
        beside_local_folder(base);
        for (const std::string& role : subfolders_of(base + "/roles")) {
            beside_local_folder(fmt::format("{}/roles/{}", base, role));
        }
    }

    void beside_local_folder(const std::string& base) {
        const std::string proper = fmt::format("{}/{}", base, type_.local_folder);
        const std::string why = fmt::format("outside a collection, the folder is {}", proper);
        consider(fmt::format("{}/plugins/{}", base, type_.folder), why);
        consider(fmt::format("{}/plugins/{}", base, type_.local_folder), why);
        consider(fmt::format("{}/{}_plugin", base, type_.name), why);
        for (const std::string& name : path_.folder(type_, proper).subfolders) {
            consider(fmt::format("{}/{}", proper, name),
                     fmt::format("it is a subfolder of {}/", type_.local_folder));
        }
    }

    void within(const Collection& collection) {
        const std::string& base = collection.folder;
        const std::string why =
            fmt::format("in a collection, the folder is {}/plugins/{}", base, type_.folder);
        consider(fmt::format("{}/{}", base, type_.local_folder), why);
        consider(fmt::format("{}/plugins/{}", base, type_.local_folder), why);
        if (type_.table.empty()) return;
        consider(fmt::format("{}/plugins/{}s", base, type_.folder), why);
        for (const std::string& role : subfolders_of(base + "/roles")) {
            consider(fmt::format("{}/roles/{}/{}", base, role, type_.local_folder), why);
        }
    }

    void replaced_defaults() {
        const std::optional<Setting> setting = path_.settings.find(type_.path_setting);
        if (!setting || setting->origin == "default") return;
        for (const std::string& base :
             {path_.settings.text("ANSIBLE_HOME"), std::string("/usr/share/ansible")}) {
            consider(fmt::format("{}/plugins/{}", base, type_.folder),
                     fmt::format("{} ({}) replaces it", setting->name, setting->origin));
        }
    }

    SearchPath& path_;
    const PluginType& type_;
    std::vector<std::string> searched_;
    std::vector<StrayFolder> found_;
};

bool looks_like_collection(const std::string& folder) {
    return is_folder(folder + "/plugins") || is_regular_file(folder + "/galaxy.yml") ||
           is_regular_file(folder + "/MANIFEST.json");
}

/// The folders that look like collections, up to `depth` levels under `base`.
void gather_collections(const std::string& base, int depth, std::vector<std::string>& found) {
    if (depth == 0) return;
    for (const std::string& name : subfolders_of(base)) {
        const std::string folder = fmt::format("{}/{}", base, name);
        if (!looks_like_collection(folder)) {
            gather_collections(folder, depth - 1, found);
        } else if (!includes(found, folder)) {
            found.push_back(folder);
        }
    }
}

bool is_in_place(const std::string& folder, const std::vector<std::string>& roots) {
    const std::string space = parent_of(folder);
    return includes(roots, parent_of(space)) &&
           is_collection_name(fmt::format("{}.{}", file_name_of(space), file_name_of(folder)));
}

}  // namespace

std::vector<StrayFolder> stray_folders(SearchPath& path, const PluginType& type) {
    return StraySearch(path, type).run();
}

std::vector<StrayFolder> misplaced_collections(SearchPath& path) {
    const std::vector<std::string>& roots = path.collections.roots();
    std::vector<StrayFolder> found;
    std::vector<std::string> seen;
    const auto look_under = [&](const std::string& base, int depth, const std::string& reason) {
        const size_t known = seen.size();
        gather_collections(base, depth, seen);
        for (size_t i = known; i < seen.size(); ++i) {
            if (!is_in_place(seen[i], roots)) found.push_back({seen[i], reason});
        }
    };
    const auto level_off = [](const std::string& root) {
        return fmt::format("is a folder level off: a collection belongs in {}/NAMESPACE/NAME",
                           root);
    };

    for (const std::string& root : roots) {
        look_under(root, 3, level_off(root));
        // A root such as `.` holds much that was never meant as a collection.
        const std::string parent = parent_of(root);
        if (parent.ends_with("collections") || !is_folder(root))
            look_under(parent, 2, level_off(root));
    }
    if (path.options.playbook_dir.empty()) {
        look_under(absolute_path("collections/ansible_collections"), 2,
                   "is not searched without `--playbook-dir .`");
    } else {
        look_under(path.options.playbook_dir + "/ansible_collections", 2, level_off(roots.front()));
    }
    return found;
}

}  // namespace host
