#include "host/discovery/search_path.hpp"

#include <set>

#include "host/discovery/roles.hpp"
#include "host/discovery/words.hpp"
#include "host/support/log.hpp"

namespace host {
namespace {

using Effort = PythonInspector::Effort;

SearchOptions completed(SearchOptions options, const Settings& settings) {
    if (options.playbook_dir.empty()) options.playbook_dir = settings.text("PLAYBOOK_DIR");
    if (!options.playbook_dir.empty()) {
        options.playbook_dir = absolute_path(options.playbook_dir);
        if (!is_folder(options.playbook_dir)) {
            fail("The playbook directory {} is not a folder.", options.playbook_dir);
        }
    }
    for (std::string& folder : options.extra_folders) folder = absolute_path(folder);
    options.own_collections = options.own_collections.empty()
                                  ? own_library_folder() + "/collections"
                                  : absolute_path(options.own_collections);
    return options;
}

std::vector<std::string> collection_roots(const SearchOptions& options, const Settings& settings) {
    std::vector<std::string> roots = settings.list("COLLECTIONS_PATHS");
    if (!options.playbook_dir.empty()) {
        roots.insert(roots.begin(), options.playbook_dir + "/collections");
    }
    roots.push_back(options.own_collections);
    return roots;
}

}  // namespace

Candidate Shelf::candidate(const PluginFile& file, const PackEntry& entry) const {
    const std::string_view home = collection == nullptr ? legacy_collection : collection->name;
    return {.type = &folder->type,
            .name = entry.name,
            .full_name = fmt::format("{}.{}{}", home, prefix, entry.name),
            .file = file.path,
            .collection = collection == nullptr ? std::string() : collection->name,
            .tier = tier,
            .form = file.form,
            .flags = entry.flags,
            .parameters = entry.parameters};
}

SearchPath::SearchPath(SearchOptions search_options, Settings ansible_settings)
    : options(completed(std::move(search_options), ansible_settings)),
      settings(std::move(ansible_settings)),
      collections(collection_roots(options, settings),
                  settings.is_on("COLLECTIONS_SCAN_SYS_PATH") ? options.python.get() : nullptr) {
    use_collections(options.collections);
    for (const std::string& role : options.roles) add_role(role);
}

std::vector<Role> SearchPath::add_role(std::string_view name_or_folder) {
    const RolePlaces places{options.playbook_dir, settings.list("DEFAULT_ROLES_PATH"),
                            options.collections};
    std::vector<Role> found = find_role_and_dependencies(name_or_folder, places, collections);
    for (const Role& role : found) {
        const auto is_same = [&](const Role& other) { return other.folder == role.folder; };
        if (std::none_of(roles.begin(), roles.end(), is_same)) roles.push_back(role);
    }
    return found;
}

void SearchPath::use_collections(std::vector<std::string> names) {
    for (const std::string& name : names) {
        if (!is_collection_name(name)) {
            fail("'{}' is not a collection's name, which has the form namespace.name.", name);
        }
        if (name != legacy_collection && collections.find(name) == nullptr) {
            log_warning(fmt::format("The collection '{}' is listed, but is not installed.", name));
        }
    }
    options.collections = std::move(names);
}

PluginFolder& SearchPath::folder(const PluginType& type, const std::string& path) {
    const auto [place, is_new] = folders_.try_emplace({&type, path}, type, path);
    PluginFolder& found = place->second;
    if (is_new && !found.unreadable.empty()) {
        log_warning(fmt::format("Cannot search {}: {}", path, found.unreadable));
    }
    return found;
}

void SearchPath::read_python(const Shelf& shelf) const {
    if (shelf.collection == &ansible_) {
        shelf.folder->read_python_by_sidecars();
    } else if (options.python && !shelf.is_unlisted) {
        shelf.folder->read_python(*options.python);
    }
}

Shelves SearchPath::local(const PluginType& type) {
    Shelves shelves;
    const auto add = [&](const std::string& base, Tier tier) {
        shelves.push_back({&folder(type, fmt::format("{}/{}", base, type.local_folder)), tier});
    };
    if (!options.playbook_dir.empty()) add(options.playbook_dir, Tier::playbook);
    for (const Role& role : roles) {
        if (role.collection.empty()) add(role.folder, Tier::role);
    }
    return shelves;
}

Shelves SearchPath::short_name_collections(const PluginType& type) {
    Shelves shelves;
    for (const std::string& name : options.collections) {
        if (const Collection* listed = collections.find(name)) shelves.push_back(of(*listed, type));
    }
    if (!options.collections.empty() || type.table.empty()) return shelves;
    for (const Collection& collection : collections.under_roots()) {
        shelves.push_back(of(collection, type));
        shelves.back().is_unlisted = true;
    }
    return shelves;
}

const std::vector<std::string>& SearchPath::configured_paths(const PluginType& type) {
    const auto [place, is_new] = configured_paths_.try_emplace(&type);
    std::vector<std::string>& paths = place->second;
    if (!is_new) return paths;
    if (!type.path_setting.empty()) paths = settings.list(type.path_setting);
    paths.insert(paths.begin(), options.extra_folders.begin(), options.extra_folders.end());
    return paths;
}

// As in Ansible: the subfolders, then theirs, and only then the folder itself.
Shelves SearchPath::configured(const PluginType& type) {
    Shelves shelves;
    for (const std::string& path : configured_paths(type)) {
        const Tier tier = path.starts_with("/usr/share/ansible/") ? Tier::system : Tier::user;
        const auto add_children = [&](const PluginFolder& parent) {
            for (const std::string& name : parent.subfolders) {
                shelves.push_back({&folder(type, fmt::format("{}/{}", parent.path, name)), tier});
            }
        };
        PluginFolder& top = folder(type, path);
        const size_t first = shelves.size();
        add_children(top);
        for (size_t i = 0; i < top.subfolders.size(); ++i) add_children(*shelves[first + i].folder);
        shelves.push_back({&top, tier});
    }
    return shelves;
}

Shelf SearchPath::of(const Collection& collection, const PluginType& type,
                     std::string_view prefix) {
    std::string path = fmt::format("{}/plugins/{}.{}", collection.folder, type.folder, prefix);
    std::replace(path.begin() + static_cast<ptrdiff_t>(collection.folder.size()), path.end(), '.',
                 '/');
    path.pop_back();
    return {&folder(type, path),
            collection.name == builtin_collection ? Tier::builtin : Tier::collection, &collection,
            std::string(prefix)};
}

Shelves SearchPath::all_of(const Collection& collection, const PluginType& type) {
    Shelves shelves{of(collection, type)};
    std::set<std::optional<FileId>> seen;  // a link may lead back up
    for (size_t i = 0; i < shelves.size(); ++i) {
        const PluginFolder& parent = *shelves[i].folder;
        if (i == 0 && !parent.subfolders.empty()) seen.insert(folder_id(parent.path));
        for (const std::string& name : parent.subfolders) {
            if (!is_plugin_name(name)) continue;
            if (!seen.insert(folder_id(fmt::format("{}/{}", parent.path, name))).second) continue;
            shelves.push_back(of(collection, type, fmt::format("{}{}.", shelves[i].prefix, name)));
        }
    }
    return shelves;
}

std::optional<Shelf> SearchPath::ansibles_own(const PluginType& type, Effort effort) {
    if (!options.python) return std::nullopt;
    ansible_ = {std::string(builtin_collection), options.python->installation(effort).package};
    if (ansible_.folder.empty()) return std::nullopt;
    PluginFolder& found = folder(
        type, type.name == "module" ? ansible_.folder + "/modules"
                                    : fmt::format("{}/plugins/{}", ansible_.folder, type.folder));

    return Shelf{&found, Tier::builtin, &ansible_};
}

bool SearchPath::ansible_has(const PluginType& type, std::string_view name) {
    const std::optional<Shelf> own = ansibles_own(type, Effort::look_at_folders);
    if (!own || !own->folder->seems_to_have(name)) return false;
    read_python(*own);
    return own->folder->seems_to_have(name);
}

const Routing* SearchPath::ansibles_routing() {
    if (!options.python) return nullptr;
    const std::string& package = options.python->installation(Effort::start_python).package;
    if (package.empty()) return nullptr;
    return &collections.routing(std::string(builtin_collection),
                                package + "/config/ansible_builtin_runtime.yml");
}

std::string SearchPath::unasked_folder(const PluginType& type) {
    if (!options.playbook_dir.empty()) return {};
    const std::optional<FileId> id = folder_id(std::string(type.local_folder));
    if (!id) return {};
    for (const Shelves& shelves : {local(type), configured(type)}) {
        for (const Shelf& shelf : shelves) {
            if (folder_id(shelf.folder->path) == id) return {};
        }
    }
    return absolute_path(type.local_folder);
}

void SearchPath::warn_of_unasked_folder(const PluginType& type) {
    if (includes(checked_for_unasked_, &type)) return;
    checked_for_unasked_.push_back(&type);
    if (const std::string path = unasked_folder(type); !path.empty()) {
        log_warning(fmt::format("{} is not searched without `--playbook-dir .`", path));
    }
}

}  // namespace host
