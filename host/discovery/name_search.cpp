#include "host/discovery/name_search.hpp"

#include "host/discovery/miss.hpp"
#include "host/discovery/words.hpp"
#include "host/support/log.hpp"

namespace host {
namespace {

using State = PluginFile::State;
using Effort = PythonInspector::Effort;

constexpr size_t most_redirects = 100;

std::string file_and_tier(const Candidate& candidate) {
    return fmt::format("{} ({})", candidate.file, tier_word(candidate.tier));
}

}  // namespace

std::string shadowing_message(std::string_view name, const Candidate& winner,
                              std::span<const Candidate> hidden) {
    std::vector<std::string> others;
    for (const Candidate& candidate : hidden) others.push_back(file_and_tier(candidate));
    return fmt::format("The {} '{}' in {} shadows {}.", winner.type->name, name,
                       file_and_tier(winner), joined(others, ", "));
}

std::string shadowing_message(const Collection& collection) {
    return fmt::format("The collection {} in {} shadows its copy in {}.", collection.name,
                       collection.folder, joined(collection.hidden_copies, ", "));
}

bool NameSearch::try_run() {
    follow(asked_);
    return is_found();
}

void NameSearch::run() {
    if (!try_run()) {
        throw_miss(path_, {type_, asked_, sought_, visited_, resolution});
    }
    if (resolution.candidates.size() > 1) {
        const std::span<const Candidate> all = resolution.candidates;
        resolution.shadowing.push_back(shadowing_message(asked_, all.front(), all.subspan(1)));
    }
}

void NameSearch::follow(const std::string& name) {
    sought_ = name;
    const std::vector<std::string_view> parts = split_on(name, '.');
    if (parts.size() == 2 || !std::all_of(parts.begin(), parts.end(), is_plugin_name)) return;
    if (parts.size() == 1) return search_short(name, true);

    const std::string collection = fmt::format("{}.{}", parts[0], parts[1]);
    const std::string rest = name.substr(collection.size() + 1);
    if (collection != legacy_collection) return search_full(collection, rest);
    if (parts.size() == 3) search_short(rest, false);
}

void NameSearch::search_short(const std::string& name, bool with_collections) {
    path_.warn_of_unasked_folder(type_);
    for (const Shelf& shelf : path_.local(type_)) visit(shelf, name);

    const Shelf builtin = path_.builtin(type_);
    const bool is_shipped = builtin.folder->seems_to_have(name);
    skipped_unlisted_ = with_collections && is_shipped && path_.options.collections.empty();
    if (with_collections && !skipped_unlisted_) search_collections(name);

    for (const Shelf& shelf : path_.configured(type_)) visit(shelf, name);
    visit(builtin, name);
    if (!is_shipped) search_ansibles_own(name);
}

void NameSearch::search_collections(const std::string& name) {
    for (const Shelf& shelf : path_.short_name_collections(type_)) {
        const bool may_win =
            !is_found() && (!shelf.is_unlisted || shelf.folder->has_usable_pack_for(name));
        if (!may_win) {
            visit(shelf, name);
            continue;
        }
        const std::string& home = shelf.collection->name;
        if (shelf.is_unlisted) {
            if (path_.ansible_has(type_, name)) return;
            resolution.note =
                fmt::format("The {0} '{1}' is {2}.{1}. Ansible itself accepts only that full name.",
                            type_.name, name, home);
        }
        if (!take_route(path_.collections.routing(*shelf.collection), home, name)) {
            visit(shelf, name);
        }
        if (const Collection* whole = is_found() ? path_.collections.find(home) : nullptr) {
            note_hidden_copies(*whole);
        }
    }
}

void NameSearch::search_full(const std::string& collection_name, const std::string& name) {
    const Collection* collection = path_.collections.find(collection_name);
    if (collection == nullptr) return;
    note_hidden_copies(*collection);
    if (take_route(path_.collections.routing(*collection), collection_name, name)) return;

    const size_t last = name.rfind('.') + 1;
    if (includes(split_on(name, '.'), native_folder)) return;
    visit(path_.of(*collection, type_, name.substr(0, last)), name.substr(last));
    if (collection_name == builtin_collection && !is_found()) search_ansibles_own(name);
}

void NameSearch::search_ansibles_own(const std::string& name) {
    if (is_found() && !path_.ansible_has(type_, name)) return;
    if (!is_found()) check_builtins_are_whole(name);
    if (const auto own = path_.ansibles_own(type_, Effort::start_python)) visit(*own, name);
    if (const Routing* routing = is_found() ? nullptr : path_.ansibles_routing()) {
        take_route(*routing, std::string(builtin_collection), name);
    }
}

/// Ansible's plugin must not stand in, unnoticed, for a builtin whose pack is gone.
void NameSearch::check_builtins_are_whole(const std::string& name) {
    if (type_.table.empty()) return;
    const PluginFolder& folder = *path_.builtin(type_).folder;
    if (folder.has_sidecar_for(name)) {
        throw Error(fmt::format("Cannot resolve the {} '{}': its pack is missing from {}.",
                                type_.name, asked_, folder.path))
            .explain("No later file is used in its place. Install plugin-host again.");
    }
    if (!is_folder(path_.collections.builtin().folder) && path_.ansible_has(type_, name)) {
        resolution.warnings.push_back(
            fmt::format("The builtin packs are missing from {}, so Ansible's own plugins are used.",
                        path_.collections.builtin().folder));
    }
}

/// Whether the name leads elsewhere. If so, the search has been there.
bool NameSearch::take_route(const Routing& routing, const std::string& collection,
                            const std::string& name) {
    const std::optional<Route> route = routing.find(type_, name);
    if (!route) return false;
    if (!route->tombstone.empty()) {
        throw Error(route->tombstone).explain("See " + routing.file());
    }
    if (resolution.deprecation.empty()) resolution.deprecation = route->deprecation;
    if (route->redirect.empty()) return false;

    std::vector<Redirect>& redirects = resolution.redirects;
    const Redirect step{fmt::format("{}.{}", collection, name), route->redirect, routing.file()};
    const bool is_loop = std::any_of(redirects.begin(), redirects.end(),
                                     [&](const Redirect& past) { return past.from == step.from; });
    if (redirects.size() == most_redirects) {
        fail("'{}' is redirected more than {} times, last in {}", asked_, most_redirects,
             routing.file());
    }
    if (is_loop) {
        throw Error(fmt::format("A recursive collection redirect was found for '{}': a loop in {}",
                                asked_, routing.file()))
            .explain(describe_redirects(redirects));
    }
    redirects.push_back(step);
    if (path_.options.trace) log_trace(describe_redirects({&step, 1}));
    follow(route->redirect);
    return true;
}

void NameSearch::visit(const Shelf& shelf, const std::string& name) {
    PluginFolder& folder = *shelf.folder;
    path_.read_python(shelf);
    visited_.push_back(shelf);
    if (path_.options.trace) {
        log_trace(fmt::format("{} '{}': {} {} ({})", type_.name, name,
                              folder.exists ? "searching" : "there is no", folder.path,
                              tier_word(shelf.tier)));
    }
    for (PluginFile& file : folder.files) {
        if (shelf.is_unlisted && !file.is_pack()) continue;
        if (!is_found() && file.state != State::usable) meet_before_match(shelf, file, name);
        const PackEntry* entry = file.offers_its_names() ? file.find(name) : nullptr;
        if (entry == nullptr || includes(found_files_, file.id)) continue;
        found_files_.push_back(file.id);
        resolution.candidates.push_back(shelf.candidate(file, *entry));
        if (path_.options.trace) log_trace(fmt::format("  found in {}", file.path));
    }
}

/// A file that could have won is never passed over in silence.
void NameSearch::meet_before_match(const Shelf& shelf, PluginFile& file, const std::string& name) {
    const bool lists_name = file.find(name) != nullptr;
    const bool blocks =
        (file.state == State::refused && (file.is_pack() || lists_name)) ||
        (file.state == State::foreign && lists_name && !shelf.folder->has_usable_pack_for(name));
    if (blocks) {
        throw Error(fmt::format("Cannot resolve the {} '{}': {} {}.", type_.name, asked_, file.path,
                                file.reason))
            .explain("No later file is used in its place. Mend it, or move it out of the folder.");
    }

    if (file.state == State::uncertain && path_.options.ask_python_file) {
        file.set_names(path_.options.ask_python_file(shelf.candidate(file, {name})));
        file.state = State::usable;
    } else if (file.state == State::uncertain && !lists_name) {
        resolution.warnings.push_back(fmt::format("{} {}.", file.path, file.reason));
    } else if (file.state == State::broken || file.state == State::refused) {
        resolution.warnings.push_back(
            fmt::format("Skipping {}, which {}.", file.path, file.reason));
    } else if (path_.options.trace && !file.reason.empty()) {
        log_trace(fmt::format("  {} {}", file.path, file.reason));
    }
}

void NameSearch::note_hidden_copies(const Collection& collection) {
    if (collection.hidden_copies.empty()) return;
    std::string message = shadowing_message(collection);
    if (!includes(resolution.shadowing, message))
        resolution.shadowing.push_back(std::move(message));
}

void NameSearch::add_passed_over() {
    if (!skipped_unlisted_) return;
    for (const Shelf& shelf : path_.short_name_collections(type_)) {
        for (const PluginFile& file : shelf.folder->files) {
            const PackEntry* entry = file.is_pack() ? file.find(asked_) : nullptr;
            if (entry == nullptr || !file.offers_its_names()) continue;
            resolution.passed_over.push_back(shelf.candidate(file, *entry));
        }
    }
}

}  // namespace host
