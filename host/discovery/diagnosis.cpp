#include "host/discovery/diagnosis.hpp"

#include "host/discovery/listing.hpp"
#include "host/discovery/name_search.hpp"
#include "host/discovery/stray_folders.hpp"
#include "host/discovery/words.hpp"

namespace host {
namespace {

class Diagnosis {
public:
    explicit Diagnosis(SearchPath& path) : path_(path) {}

    std::vector<Finding> run() {
        for (const PluginType& type : plugin_types()) {
            const Listing listing = list_plugins(path_, type);
            shadowing(listing);
            for (const RefusedFile& file : listing.refused) add("refused", file.file, file.reason);
            for (const StrayFolder& stray : stray_folders(path_, type)) {
                add("unsearched", stray.path, stray.reason);
            }
            if (type == plugin_type(PH_CALLBACK)) idle_callbacks(listing);
        }
        collections();
        std::stable_sort(findings_.begin(), findings_.end(),
                         [](const Finding& a, const Finding& b) { return a.kind < b.kind; });
        return std::move(findings_);
    }

private:
    void add(std::string_view kind, const std::string& path, std::string_view reason) {
        findings_.push_back({kind, path, fmt::format("{} {}.", path, reason)});
    }

    void shadowing(const Listing& listing) {
        using Key = std::pair<std::string_view, std::string_view>;  // a file and a name in it
        std::map<Key, std::vector<Candidate>> hidden;
        for (const Listed& each : listing.plugins) {
            if (each.shadowed_by.empty()) continue;
            hidden[{each.shadowed_by, each.candidate.name}].push_back(each.candidate);
        }
        for (const Listed& each : listing.plugins) {
            const Candidate& winner = each.candidate;
            if (const auto others = hidden.extract({winner.file, winner.name})) {
                findings_.push_back({"shadowing", winner.file,
                                     shadowing_message(winner.name, winner, others.mapped())});
            }
        }
    }

    void idle_callbacks(const Listing& listing) {
        std::vector<std::string> enabled = path_.settings.list("CALLBACKS_ENABLED");
        enabled.push_back(path_.settings.text("DEFAULT_STDOUT_CALLBACK"));
        for (const Listed& each : listing.plugins) {
            const Candidate& callback = each.candidate;
            // A Python callback can enable itself.
            if (!callback.is_pack() || callback.tier == Tier::builtin || !each.has_full_name ||
                includes(enabled, callback.name) || includes(enabled, callback.full_name)) {
                continue;
            }
            add("not-enabled", callback.file,
                fmt::format("has the callback '{}', which is not enabled: name it in {}",
                            callback.collection.empty() ? callback.name : callback.full_name,
                            (callback.flags & PH_WRITES_STDOUT) != 0 ? "stdout_callback"
                                                                     : "callbacks_enabled"));
        }
    }

    void collections() {
        for (const Collection* collection : path_.collections.all()) {
            if (!collection->hidden_copies.empty()) {
                findings_.push_back(
                    {"hidden-collection", collection->folder, shadowing_message(*collection)});
            }
            try {
                path_.collections.routing(*collection);
            } catch (const Error& error) {
                add("refused", collection->folder + "/meta/runtime.yml",
                    fmt::format("is malformed ({})", error.what()));
            }
        }
        for (const std::string& root : path_.collections.roots()) {
            const std::optional<FileId> id = folder_id(root + "/ansible/builtin");
            if (id && id != folder_id(path_.collections.builtin().folder)) {
                add("unsearched", root + "/ansible/builtin",
                    "is never searched: ansible.builtin cannot be overridden");
            }
        }
        for (const StrayFolder& stray : misplaced_collections(path_)) {
            add("unsearched", stray.path, stray.reason);
        }
    }

    SearchPath& path_;
    std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> diagnose(SearchPath& path) { return Diagnosis(path).run(); }

}  // namespace host
