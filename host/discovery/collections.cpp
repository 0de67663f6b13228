#include "host/discovery/collections.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <set>

#include "host/discovery/disk.hpp"
#include "host/discovery/words.hpp"
#include "host/support/files.hpp"
#include "host/support/log.hpp"
#include "host/support/source.hpp"

namespace host {
namespace {

using Effort = PythonInspector::Effort;

/// A root may be written with or without this last part.
std::string with_final_part(const std::string& root) {
    return root.ends_with("/ansible_collections") ? root : root + "/ansible_collections";
}

bool is_identifier(std::string_view word) {
    return !word.empty() && std::isdigit(static_cast<unsigned char>(word[0])) == 0 &&
           std::all_of(word.begin(), word.end(), [](unsigned char letter) {
               return std::isalnum(letter) != 0 || letter == '_';
           });
}

std::string version_in(const std::string& file, const char* section) {
    try {
        const YAML::Node whole = YAML::Load(with_line_feeds(read_file(file)));
        const YAML::Node version = (section == nullptr ? whole : whole[section])["version"];
        return version && version.IsScalar() ? version.Scalar() : std::string();
    } catch (const std::exception& error) {
        log_warning(fmt::format("Cannot read the version in {}: {}", file, error.what()));
        return {};
    }
}

}  // namespace

bool is_collection_name(std::string_view name) {
    const auto parts = split_on(name, '.');
    return parts.size() == 2 && is_identifier(parts[0]) && is_identifier(parts[1]);
}

std::string collection_version(const std::string& folder) {
    if (const std::string file = folder + "/galaxy.yml"; is_regular_file(file)) {
        return version_in(file, nullptr);
    }
    const std::string file = folder + "/MANIFEST.json";
    return is_regular_file(file) ? version_in(file, "collection_info") : std::string();
}

Collections::Collections(const std::vector<std::string>& roots, PythonInspector* python)
    : python_(python) {
    for (const std::string& root : roots) roots_.push_back(with_final_part(root));
    builtin_ = {std::string(builtin_collection), roots_.back() + "/ansible/builtin"};
}

std::vector<std::string> Collections::python_roots(Effort effort) {
    std::vector<std::string> roots;
    if (python_ == nullptr) return roots;
    for (const std::string& folder : python_->installation(effort).import_path) {
        roots.push_back(with_final_part(folder));
    }
    return roots;
}

std::vector<std::string> Collections::copies(std::string_view name, Effort effort) {
    const std::string tail = '/' + joined(split_on(name, '.'), "/");
    std::vector<std::string> folders;
    std::set<FileId> seen;
    for (const auto& roots : {roots_, python_roots(effort)}) {
        for (const std::string& root : roots) {
            const std::optional<FileId> id = folder_id(root + tail);
            if (!id && errno == EACCES) {
                log_warning(fmt::format("Cannot search {}{}: Permission denied", root, tail));
            }
            if (id && seen.insert(*id).second) folders.push_back(root + tail);
        }
    }
    // One of the host's own that has only redirects stands in for a collection, and yields to it,
    // unless the user has given the host's root a place among their own.
    const std::string own = roots_.back() + tail;
    const bool is_placed = std::count(roots_.begin(), roots_.end(), roots_.back()) > 1;
    if (folders.size() > 1 && !is_placed && !is_folder(own + "/plugins")) std::erase(folders, own);
    return folders;
}

const Collection* Collections::find(std::string_view name) {
    if (name == builtin_collection) return &builtin_;
    if (name == legacy_collection || !is_collection_name(name)) return nullptr;
    const auto [place, is_new] = found_.try_emplace(std::string(name));
    std::optional<Collection>& collection = place->second;
    if (is_new) {
        std::vector<std::string> folders = copies(name, Effort::look_at_folders);
        if (folders.empty()) folders = copies(name, Effort::start_python);
        if (!folders.empty()) {
            collection = {place->first, folders.front(), {folders.begin() + 1, folders.end()}};
        }
    }
    return collection ? &*collection : nullptr;
}

std::vector<Collection> Collections::first_copies(Reach reach) {
    std::vector<std::string> roots = roots_;
    if (reach == Reach::roots_and_python) {
        for (std::string& root : python_roots(Effort::start_python)) {
            roots.push_back(std::move(root));
        }
    }
    std::vector<Collection> collections;
    std::set<std::string> seen{builtin_.name, std::string(legacy_collection)};
    for (const std::string& root : roots) {
        for (const std::string& space : subfolders_of(root)) {
            const std::string folder = fmt::format("{}/{}", root, space);
            for (const std::string& part : subfolders_of(folder)) {
                std::string name = fmt::format("{}.{}", space, part);
                if (!is_collection_name(name) || !seen.insert(name).second) continue;
                collections.push_back({std::move(name), fmt::format("{}/{}", folder, part)});
            }
        }
    }
    return collections;
}

std::vector<const Collection*> Collections::all() {
    std::vector<const Collection*> collections;
    for (const Collection& first : first_copies(Reach::roots_and_python)) {
        if (const Collection* collection = find(first.name)) collections.push_back(collection);
    }
    return collections;
}

const std::vector<Collection>& Collections::under_roots() {
    if (!under_roots_) under_roots_ = first_copies(Reach::roots);
    return *under_roots_;
}

const Routing& Collections::routing(const std::string& collection, const std::string& file) {
    return routings_.try_emplace(file, collection, file).first->second;
}

const Routing& Collections::routing(const Collection& collection) {
    return routing(collection.name, collection.folder + "/meta/runtime.yml");
}

}  // namespace host
