// The folders that a search goes through, tier by tier. Private to discovery/.
#pragma once

#include "host/discovery/collections.hpp"
#include "host/discovery/finder.hpp"
#include "host/discovery/plugin_folder.hpp"

namespace host {

/// A folder, and its place in the search.
struct Shelf {
    PluginFolder* folder;
    Tier tier;
    const Collection* collection = nullptr;
    std::string prefix;        ///< "sub." for a collection's subfolder
    bool is_unlisted = false;  ///< of a collection that was not asked for: only its packs count

    Candidate candidate(const PluginFile& file, const PackEntry& entry) const;
};

using Shelves = std::vector<Shelf>;

class SearchPath {
public:
    SearchPath(SearchOptions search_options, Settings ansible_settings);

    std::vector<Role> add_role(std::string_view name_or_folder);
    void use_collections(std::vector<std::string> names);

    /// The playbook's folder, then each role's.
    Shelves local(const PluginType& type);
    /// Those of the collections that were listed or, with no list, of all under the roots.
    Shelves short_name_collections(const PluginType& type);
    /// The user's and the system's folders, or those that replace them.
    Shelves configured(const PluginType& type);
    Shelf builtin(const PluginType& type) { return of(collections.builtin(), type); }
    /// The installed Ansible's own plugins.
    std::optional<Shelf> ansibles_own(const PluginType& type, PythonInspector::Effort effort);
    /// Starts no Python.
    bool ansible_has(const PluginType& type, std::string_view name);
    /// Null without an Ansible.
    const Routing* ansibles_routing();
    /// `prefix` is empty, or names a subfolder: "sub.deeper."
    Shelf of(const Collection& collection, const PluginType& type, std::string_view prefix = {});
    /// With every subfolder.
    Shelves all_of(const Collection& collection, const PluginType& type);

    PluginFolder& folder(const PluginType& type, const std::string& path);
    void read_python(const Shelf& shelf) const;
    /// ./filter_plugins or its kin, if that exists and is not searched. Otherwise empty.
    std::string unasked_folder(const PluginType& type);
    void warn_of_unasked_folder(const PluginType& type);

    SearchOptions options;
    const Settings settings;
    Collections collections;
    std::vector<Role> roles;

private:
    const std::vector<std::string>& configured_paths(const PluginType& type);

    std::map<std::pair<const PluginType*, std::string>, PluginFolder> folders_;
    std::map<const PluginType*, std::vector<std::string>> configured_paths_;
    std::vector<const PluginType*> checked_for_unasked_;
    Collection ansible_;
};

}  // namespace host
