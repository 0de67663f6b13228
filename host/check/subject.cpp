#include "host/check/subject.hpp"

#include <boost/dll/library_info.hpp>
#include <cstring>
#include <map>
#include <set>

#include "host/ansible/collection_name.hpp"
#include "host/discovery/plugin_folder.hpp"
#include "host/discovery/words.hpp"
#include "host/runtime/signature.hpp"
#include "host/sidecar/sidecar.hpp"
#include "host/support/error.hpp"

namespace host::check {
namespace {

using State = PluginFile::State;

/// The kind of place that a folder is in.
struct Site {
    const PluginType* type = nullptr;  ///< null outside a plugin folder
    std::string collection;
    std::string name_prefix;  ///< "sub." in a subfolder of a collection's plugin folder
};

std::string name_of_collection(const std::string& folder) {
    const std::string placed = collection_name_by_place(folder);
    return placed.empty() ? declared_collection_name(folder) : placed;
}

std::vector<std::string> leaked_symbols(const std::string& file) {
    std::vector<std::string> symbols = boost::dll::library_info(file, false).symbols();
    for (const PluginType& type : pack_types()) std::erase(symbols, type.table);
    return symbols;
}

bool looks_like_sidecar(const std::string& file) {
    try {
        return !read_summary(file).empty();
    } catch (const Error&) {
        return false;
    }
}

class Surveyor {
public:
    explicit Surveyor(Report& report) : report_(report) {}

    Subject survey(const std::string& path) && {
        std::string folder = path;
        if (!is_folder(path)) {
            if (!is_regular_file(path)) fail("There is no pack or folder at {}.", path);
            if (!path.ends_with(".so")) fail("{} is no pack: its name does not end in .so.", path);
            only_file_ = path;
            folder = parent_of(path);
        }
        if (file_name_of(folder) == native_folder) folder = parent_of(folder);
        const Site site = site_of(folder);
        if (site.type == nullptr) look_at_loose_packs(folder);
        walk(folder, site);
        if (seen_.empty()) fail("There is no pack in {}. Has it been built?", path);
        return std::move(subject_);
    }

private:
    Site site_of(const std::string& folder) {
        const std::string_view name = file_name_of(folder);
        const std::string parent = parent_of(folder);
        for (const PluginType& type : pack_types()) {
            if (name == type.local_folder) return {&type};
            if (name != type.folder || file_name_of(parent) != "plugins") continue;
            const Collection collection{name_of_collection(parent_of(parent)), parent_of(parent)};
            if (!collection.name.empty()) subject_.collections.push_back(collection);
            return {&type, collection.name};
        }
        return {};
    }

    void walk(const std::string& folder, const Site& site) {
        if (site.type != nullptr) {
            const PluginFolder content(*site.type, folder);
            look_at(content, site);
            find_stray_sidecars(std::span(&content, 1), true);
        }
        if (!only_file_.empty()) return;
        const FolderContent content = read_folder(folder);
        if (content.error != 0) fail("Cannot read {}: {}", folder, std::strerror(content.error));
        for (const FolderEntry& entry : content.entries) {
            if (!entry.is_folder || entry.is_link || entry.name == native_folder) continue;
            const std::string inner = folder + '/' + entry.name;
            const std::string prefix = site.name_prefix + entry.name + '.';
            walk(inner,
                 site.type == nullptr ? site_of(inner) : Site{site.type, site.collection, prefix});
        }
    }

    /// Outside a plugin folder, a pack's every table counts.
    void look_at_loose_packs(const std::string& folder) {
        std::vector<PluginFolder> views;
        std::vector<PluginFile> tableless;
        for (const PluginType& type : pack_types()) {
            PluginFolder& view = views.emplace_back(type, folder);
            std::erase_if(view.files, [&](const PluginFile& file) {
                if (file.state == State::no_table && is_wanted(file)) tableless.push_back(file);
                return file.state == State::no_table;
            });
            look_at(view, {&type});
        }
        for (const PluginFile& file : tableless) {
            if (seen_.insert(file.path).second)
                report_.add(Rule::table, file.path, "it exports no table");
        }
        find_stray_sidecars(views, false);
    }

    bool is_wanted(const PluginFile& file) const {
        return file.is_pack() && (only_file_.empty() || file.path == only_file_);
    }

    void look_at(const PluginFolder& folder, const Site& site) {
        if (!folder.unreadable.empty()) fail("Cannot read {}: {}", folder.path, folder.unreadable);
        std::map<std::string, const PluginFile*> owners;
        for (const PluginFile& file : folder.files) {
            if (!is_wanted(file)) continue;
            const bool is_new = seen_.insert(file.path).second;
            if (file.state != State::usable) {
                if (is_new && !has_usable_twin(file, folder))
                    report_.add(Rule::table, file.path, "it " + file.reason);
                continue;
            }
            if (inspected_.insert(file.id).second) look_at_symbols(file.path);
            for (const PackEntry& entry : file.entries) {
                const Candidate plugin = candidate_of(entry, file.path, site);
                const PluginFile* owner = owners.emplace(entry.name, &file).first->second;
                if (owner == &file) {
                    admit(plugin);
                } else if (owner->id != file.id) {
                    report_.add(Rule::duplicate, plugin,
                                fmt::format("{} defines the name too", owner->path));
                }
            }
        }
    }

    /// A collection may hold one pack's builds for several CPUs.
    static bool has_usable_twin(const PluginFile& file, const PluginFolder& folder) {
        return file.state == State::foreign && !file.entries.empty() &&
               std::all_of(file.entries.begin(), file.entries.end(), [&](const PackEntry& each) {
                   return folder.has_usable_pack_for(each.name);
               });
    }

    static Candidate candidate_of(const PackEntry& entry, const std::string& file,
                                  const Site& site) {
        const std::string owner =
            site.collection.empty() ? "ansible.legacy." : site.collection + '.' + site.name_prefix;
        return {.type = site.type,
                .name = entry.name,
                .full_name = owner + entry.name,
                .file = file,
                .collection = site.collection,
                .flags = entry.flags,
                .parameters = entry.parameters};
    }

    void admit(const Candidate& plugin) {
        try {
            const Signature well_formed(plugin.parameters);
            subject_.plugins.push_back(plugin);
        } catch (const Error& error) {
            report_.add(Rule::table, plugin, error.what());
        }
    }

    void look_at_symbols(const std::string& file) {
        constexpr size_t most_named = 3;
        std::vector<std::string> symbols = leaked_symbols(file);
        const size_t count = symbols.size();
        if (count == 0) return;
        if (count > most_named) {
            symbols.resize(most_named);
            symbols.push_back(fmt::format("and {} more", count - most_named));
        }
        report_.add(
            Rule::symbols, file,
            fmt::format(
                "it leaks symbols besides its tables: {}; plugin_host_add_pack() hides them",
                joined(symbols, ", ")));
    }

    /// `views` are of one folder. Only a plugin folder's every YAML file is taken for a sidecar.
    void find_stray_sidecars(std::span<const PluginFolder> views, bool is_plugin_folder) {
        // A Python file, or a pack that cannot be read, may have any name.
        const auto may_have = [&](std::string_view name) {
            for (const PluginFolder& view : views) {
                for (const PluginFile& file : view.files) {
                    if (file.find(name) != nullptr ||
                        (file.entries.empty() && file.state != State::no_table))
                        return true;
                }
            }
            return false;
        };
        const std::string& folder = views.front().path;
        for (const FolderEntry& entry : read_folder(folder).entries) {
            const std::string file = folder + '/' + entry.name;
            const std::string name(stem_of(entry.name));
            const bool is_yaml = file.ends_with(".yml") || file.ends_with(".yaml");
            if (!is_yaml || may_have(name) || !(is_plugin_folder || looks_like_sidecar(file)))
                continue;
            report_.findings.push_back(
                {Rule::sidecar, file, is_plugin_folder ? std::string(views.front().type.name) : "",
                 name, "it has a sidecar, but no pack here has such a plugin"});
        }
    }

    Report& report_;
    Subject subject_;
    std::string only_file_;  ///< empty when a folder is checked
    std::set<std::string> seen_;
    std::set<FileId> inspected_;  ///< a pack with two tables is in two folders
};

}  // namespace

Subject survey(const std::string& path, Report& report) {
    return Surveyor(report).survey(absolute_path(path));
}

}  // namespace host::check
