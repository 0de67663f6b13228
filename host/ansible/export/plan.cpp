#include "host/ansible/export/plan.hpp"

#include <algorithm>
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <set>

#include "host/ansible/export/sidecars.hpp"
#include "host/ansible/export/stubs.hpp"
#include "host/ansible/export/survey.hpp"
#include "host/discovery/finder.hpp"
#include "host/discovery/plugin_folder.hpp"

namespace host {
namespace {

namespace fs = boost::filesystem;
using State = PluginFile::State;

constexpr const char* bridge_package = "plugin_host_bridge";

ExportedFile copy_of(const fs::path& file) {
    return {.origin = file.string(), .mode = status(file).permissions() & 0775U};
}

/// Throws for a pack that the host itself would refuse to call.
void require_sound(const PluginFile& file, const PluginFolder& folder) {
    const auto lacks_build = [&](const PackEntry& entry) {
        return !folder.has_usable_pack_for(entry.name);
    };
    if (file.state == State::refused ||
        (file.state == State::foreign &&
         std::any_of(file.entries.begin(), file.entries.end(), lacks_build))) {
        fail("Cannot export {}: it {}.", file.path, file.reason);
    }
}

/// The entries whose names no earlier file of the folder has.
std::vector<PackEntry> claim_names(const PackFolder& folder, const PluginFile& file,
                                   std::map<std::string, std::string>& owners) {
    std::vector<PackEntry> claimed;
    for (const PackEntry& entry : file.entries) {
        const auto [owner, is_new] = owners.emplace(entry.name, file.path);
        if (is_new) {
            claimed.push_back(entry);
        } else if (!folder.collection.empty()) {
            fail("The {} '{}{}' is defined twice: in {} and in {}.", folder.type->name,
                 folder.prefix, entry.name, owner->second, file.path);
        }
    }
    return claimed;
}

class Planner {
public:
    Planner(fs::path source, const fs::path& folder, PythonInspector* python)
        : source_(std::move(source)),
          in_place_(source_ == folder),
          python_(python),
          export_{folder.string()} {}

    Export run(const Survey& survey) {
        for (const PackFolder& folder : survey.folders) add_folder(folder);
        if (served_.empty()) {
            throw Error(fmt::format("{} has no packs to export.", source_.string()))
                .explain("Give a built collection, or a folder with packs in its filter_plugins/.");
        }
        for (const std::string& path : survey.other_files) {
            const fs::path file = source_ / path;
            if (in_place_ || converted_.contains(file.string())) continue;
            if (file.extension() == ".py" && is_generated(file.string())) continue;
            add(path, copy_of(file));
        }
        return std::move(export_);
    }

private:
    void add(const fs::path& path, const ExportedFile& file) {
        const auto [placed, is_new] = export_.files.emplace(path.string(), file);
        if (is_new) return;
        throw Error(fmt::format("{} and {} would both need the file {}.", placed->second.origin,
                                file.origin, path.string()))
            .explain("Rename or remove one of them.");
    }

    void add_folder(const PackFolder& folder) {
        PluginFolder content(*folder.type, (source_ / folder.path).string());
        if (python_ != nullptr && !folder.collection.empty()) content.read_python(*python_);
        std::map<std::string, std::string> owners;
        std::vector<Candidate> plugins;
        for (const PluginFile& file : content.files) {
            std::vector<PackEntry> entries;
            if (file.offers_its_names()) entries = claim_names(folder, file, owners);
            if (!file.is_pack()) continue;
            require_sound(file, content);
            add_stubs(folder, file.path, add_library(folder, file.path), entries);
            for (const PackEntry& entry : entries) {
                plugins.push_back({.type = folder.type, .name = entry.name, .file = file.path});
            }
        }
        if (plugins.empty()) return;
        add_sidecars(folder, plugins);
        add_runtime(folder);
    }

    /// Gives its place in the export. ansible-doc would stumble on one outside __native/.
    fs::path add_library(const PackFolder& folder, const fs::path& file) {
        if (in_place_) return file.lexically_relative(source_);
        fs::path place = fs::path(folder.path) / std::string(native_folder) / file.filename();
        add(place, copy_of(file));
        return place;
    }

    void add_stubs(const PackFolder& folder, const fs::path& pack, const fs::path& place,
                   const std::vector<PackEntry>& entries) {
        const auto from_stub = [&](const fs::path& path) {
            return (source_ / path).lexically_relative(source_ / folder.path).string();
        };
        const StubTarget target{*folder.type, from_stub(place),
                                from_stub(fs::path(folder.utilities) / bridge_package),
                                folder.prefix};
        const auto add_stub = [&](const std::string& stem, std::span<const PackEntry> its) {
            add(fs::path(folder.path) / (stem + ".py"), {pack.string(), make_stub(target, its)});
        };
        if (folder.type->is_named_by_file()) {
            for (const PackEntry& entry : entries) add_stub(entry.name, {&entry, 1});
        } else if (!entries.empty()) {
            std::string stem = pack.stem().string();
            std::replace(stem.begin(), stem.end(), '.', '_');  // or Python could not import it
            add_stub(stem, entries);
        }
    }

    void add_sidecars(const PackFolder& folder, const std::vector<Candidate>& plugins) {
        for (const auto& [name, file] : export_sidecars(plugins)) {
            const fs::path path = fs::path(folder.path) / (name + ".yml");
            const bool has_own = !file.origin.ends_with(".so");
            if (has_own) converted_.insert(file.origin);
            if (!in_place_ || !has_own || is_generated(file.origin)) add(path, file);
        }
    }

    void add_runtime(const PackFolder& folder) {
        if (!served_.insert(folder.utilities).second) return;
        const fs::path package = fs::path(own_library_folder()) / "python" / bridge_package;
        if (!exists(package / "_runtime.abi3.so")) {
            fail("This installation of plugin-host lacks its Python runtime in {}.",
                 package.string());
        }
        for (const auto& entry : fs::directory_iterator(package)) {
            if (!is_regular_file(entry.path())) continue;
            add(fs::path(folder.utilities) / bridge_package / entry.path().filename(),
                copy_of(entry.path()));
        }
    }

    fs::path source_;
    bool in_place_;
    PythonInspector* python_;
    Export export_;
    std::set<std::string> converted_;  ///< the source's sidecars that are already dealt with
    std::set<std::string> served_;     ///< the plugin_utils folders that have the runtime
};

}  // namespace

Export plan_export(const std::string& source, const std::string& destination,
                   PythonInspector* python) {
    if (!fs::is_directory(source)) fail("{} is not a folder.", source);
    const fs::path from = fs::canonical(source);
    const fs::path to = weakly_canonical(fs::absolute(destination)).remove_trailing_separator();
    const Survey survey = survey_folder(from.string(), to.string());
    if (survey.collection.empty()) return Planner(from, to, python).run(survey);
    std::string subfolder = survey.collection;
    std::replace(subfolder.begin(), subfolder.end(), '.', '/');
    return Planner(from, weakly_canonical(to / "ansible_collections" / subfolder), python)
        .run(survey);
}

}  // namespace host
