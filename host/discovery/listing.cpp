#include "host/discovery/listing.hpp"

#include <set>
#include <unordered_map>

#include "host/discovery/words.hpp"

namespace host {
namespace {

/// Ansible keeps these helpers among its plugins.
constexpr std::array not_plugins = {"ansible.builtin.async_wrapper", "ansible.builtin.base"};

class Lister {
public:
    Lister(SearchPath& path, const PluginType& type, std::string_view only)
        : path_(path), type_(type), only_(only), builtin_(path.builtin(type)) {}

    Listing run() {
        for (const Shelf& shelf : path_.local(type_)) add(shelf, ShortNames::all);
        add_collections();
        for (const Shelf& shelf : path_.configured(type_)) add(shelf, ShortNames::all);
        add(builtin_, ShortNames::all);
        if (only_.empty() || only_ == builtin_collection) {
            const auto own = path_.ansibles_own(type_, PythonInspector::Effort::start_python);
            if (own) add(*own, ShortNames::all);
        }
        return std::move(listing_);
    }

private:
    enum class ShortNames : uint8_t { none, packs, all };

    void add_collections() {
        std::set<std::string> done{std::string(builtin_collection)};
        const auto add_once = [&](const std::string& name, ShortNames short_names) {
            if (!done.insert(name).second) return;
            if (short_names == ShortNames::none && !only_.empty() && name != only_) return;
            const Collection* collection = path_.collections.find(name);
            if (collection != nullptr) add(*collection, short_names);
        };
        for (const Shelf& shelf : path_.short_name_collections(type_)) {
            if (shelf.tier == Tier::builtin) add(shelf, ShortNames::all);
            add_once(shelf.collection->name,
                     shelf.is_unlisted ? ShortNames::packs : ShortNames::all);
        }
        if (!only_.empty()) return add_once(std::string(only_), ShortNames::none);
        for (const Collection* each : path_.collections.all())
            add_once(each->name, ShortNames::none);
    }

    void add(const Collection& collection, ShortNames short_names) {
        for (const Shelf& shelf : path_.all_of(collection, type_)) {
            add(shelf, shelf.prefix.empty() ? short_names : ShortNames::none);
        }
        for (const std::string& folder : collection.hidden_copies) {
            const Collection copy{collection.name, folder};
            for (const Shelf& shelf : path_.all_of(copy, type_)) {
                add(shelf, ShortNames::none, collection.folder);
            }
        }
    }

    bool is_wanted(const Shelf& shelf) const {
        return only_.empty() ||
               only_ == (shelf.collection == nullptr ? legacy_collection : shelf.collection->name);
    }

    void add(const Shelf& shelf, ShortNames short_names, const std::string& hidden_by = {}) {
        const PluginFolder& folder = *shelf.folder;
        const bool wanted = is_wanted(shelf);
        if (folder.files.empty() && folder.unreadable.empty()) return;
        if (!folders_.insert(&folder).second && shelf.collection == nullptr) return;
        if (wanted || short_names == ShortNames::all) path_.read_python(shelf);
        if (wanted && !folder.unreadable.empty()) {
            listing_.refused.push_back({folder.path, "cannot be read: " + folder.unreadable});
        }

        for (const PluginFile& file : folder.files) {
            if (wanted && file.state != PluginFile::State::usable && !file.reason.empty()) {
                listing_.refused.push_back({file.path, file.reason});
            }
            if (!file.offers_its_names()) continue;
            const ShortNames own = short_names == ShortNames::packs && !file.is_pack()
                                       ? ShortNames::none
                                       : short_names;
            for (const PackEntry& entry : file.entries) {
                std::optional<Listed> listed = place(shelf, file, entry, own, hidden_by);
                if (listed && wanted) listing_.plugins.push_back(std::move(*listed));
            }
        }
    }

    /// Nothing for a file that has been met under this name, or that the host has its own of.
    std::optional<Listed> place(const Shelf& shelf, const PluginFile& file, const PackEntry& entry,
                                ShortNames short_names, const std::string& hidden_by) {
        Listed listed{shelf.candidate(file, entry), hidden_by, hidden_by.empty(),
                      shelf.collection == nullptr ? "" : shelf.collection->folder};
        if (!hidden_by.empty()) return listed;
        if (includes(not_plugins, listed.candidate.full_name) && !file.is_pack())
            return std::nullopt;

        auto& namesakes = by_full_name_[listed.candidate.full_name];
        for (const PluginFile* other : namesakes) {
            const bool stands_in =
                shelf.tier == Tier::builtin && other->is_pack() && !file.is_pack();
            if (other->id == file.id || stands_in) return std::nullopt;
        }
        namesakes.push_back(&file);
        listed.has_full_name = namesakes.size() == 1;

        const PluginFile* winner = namesakes.front();
        if (short_names != ShortNames::none) {
            const PluginFile* shipped =
                short_names == ShortNames::packs ? shipping(entry) : nullptr;
            winner = shipped != nullptr
                         ? shipped
                         : by_short_name_.try_emplace(entry.name, &file).first->second;
        }
        if (winner->id != file.id) listed.shadowed_by = winner->path;
        return listed;
    }

    /// The builtin of that name, or null.
    const PluginFile* shipping(const PackEntry& entry) const {
        for (const PluginFile& file : builtin_.folder->files) {
            if (file.find(entry.name) != nullptr) return &file;
        }
        return nullptr;
    }

    SearchPath& path_;
    const PluginType& type_;
    std::string_view only_;
    Shelf builtin_;
    Listing listing_;
    std::set<const PluginFolder*> folders_;
    std::unordered_map<std::string, std::vector<const PluginFile*>> by_full_name_;
    std::unordered_map<std::string_view, const PluginFile*> by_short_name_;
};

}  // namespace

Listing list_plugins(SearchPath& path, const PluginType& type, std::string_view only) {
    if (!only.empty() && only != legacy_collection && path.collections.find(only) == nullptr) {
        throw Error(fmt::format("Cannot use supplied collection '{}': it is not installed.", only))
            .explain("Searched:\n  " + joined(path.collections.roots(), "\n  "));
    }
    return Lister(path, type, only).run();
}

}  // namespace host
