#include "host/value/list.hpp"

#include "host/cli/candidate_json.hpp"
#include "host/cli/columns.hpp"
#include "host/cli/common.hpp"
#include "host/discovery/collections.hpp"
#include "host/support/files.hpp"
#include "host/support/log.hpp"

namespace host::cli {
namespace {

/// Reads each collection's version once.
class Versions {
public:
    const std::string& of(const Listed& plugin) {
        const auto [place, is_new] = by_folder_.try_emplace(plugin.collection_folder);
        if (is_new && plugin.candidate.tier == Tier::builtin) {
            place->second = plugin.candidate.is_pack() ? PLUGIN_HOST_VERSION : "";
        } else if (is_new && !plugin.collection_folder.empty()) {
            place->second = collection_version(plugin.collection_folder);
        }
        return place->second;
    }

private:
    std::map<std::string, std::string> by_folder_;
};

Value as_json(const std::vector<Listed>& plugins) {
    Versions versions;
    std::vector<Value> items;
    for (const Listed& plugin : plugins) {
        Dict& item = items.emplace_back(candidate_json(plugin.candidate)).dict();
        item.set("version", text_or_none(versions.of(plugin)));
        item.set("shadowed_by", text_or_none(plugin.shadowed_by));
    }
    return make_list(std::move(items));
}

std::string as_text(const std::vector<Listed>& plugins) {
    Versions versions;
    std::vector<Row> rows;
    for (const Listed& plugin : plugins) {
        const Candidate& candidate = plugin.candidate;
        const std::string& version = versions.of(plugin);
        rows.push_back(
            {std::string(candidate.type->name),
             candidate.collection.empty() ? candidate.name : candidate.full_name,
             std::string(tier_word(candidate.tier)), version.empty() ? "-" : version,
             plugin.shadowed_by.empty() ? candidate.file : candidate.file + "  (shadowed)"});
    }
    return in_columns(std::move(rows));
}

int run(const Invocation& given) {
    Finder finder(search_options(given));
    const auto types = given.has("--type") ? std::span(&chosen_type(given), 1) : pack_types();
    std::vector<Listed> plugins;
    for (const PluginType& type : types) {
        Listing listing = finder.list(type, given.value("COLLECTION"));
        for (const RefusedFile& refused : listing.refused) {
            log_warning(fmt::format("{} {}.", refused.file, refused.reason));
        }
        std::move(listing.plugins.begin(), listing.plugins.end(), std::back_inserter(plugins));
    }

    if (given.has("--json")) {
        print_json(as_json(plugins));
    } else {
        write_stdout(as_text(plugins));
    }
    for (const Listed& plugin : plugins) {
        if (!finder.options().strict || plugin.shadowed_by.empty()) continue;
        fail("{} shadows '{}' in {}, and --strict makes that an error.", plugin.shadowed_by,
             plugin.candidate.name, plugin.candidate.file);
    }
    return exit_done;
}

}  // namespace

Command list_command() {
    return {with_search_options(
                {{"COLLECTION", "List only this collection"},
                 type_option("The type of plugin (default: filter, test, lookup and callback)"),
                 json_option()}),
            "Each line gives a type, a name, a tier, the collection's version and a file, in the\n"
            "order of the search. Files that cannot be used are reported on standard error.\n\n"
            "Examples:\n"
            "  plugin-host list --playbook-dir site\n"
            "  plugin-host list -t test ansible.builtin",
            run};
}

}  // namespace host::cli
