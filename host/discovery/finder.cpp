#include "host/discovery/finder.hpp"

#include <boost/filesystem/operations.hpp>

#include "host/discovery/diagnosis.hpp"
#include "host/discovery/listing.hpp"
#include "host/discovery/name_search.hpp"
#include "host/discovery/words.hpp"
#include "host/support/log.hpp"

namespace host {

Finder::Finder(SearchOptions options, Settings settings)
    : path_(std::make_unique<SearchPath>(std::move(options), std::move(settings))) {}
Finder::Finder(Finder&&) noexcept = default;
Finder::~Finder() = default;

Candidate Finder::resolve(const PluginType& type, std::string_view name) {
    NameSearch search(*path_, type, name);
    search.run();
    report(search.resolution);
    return std::move(search.resolution.candidates.front());
}

Resolution Finder::search(const PluginType& type, std::string_view name) {
    NameSearch search(*path_, type, name);
    search.run();
    search.add_passed_over();
    return std::move(search.resolution);
}

std::optional<Candidate> Finder::find_quietly(const PluginType& type, std::string_view name) {
    NameSearch search(*path_, type, name);
    if (!search.try_run()) return std::nullopt;
    return std::move(search.resolution.candidates.front());
}

void Finder::report(const Resolution& resolution) const {
    for (const std::string& warning : resolution.warnings) log_warning(warning);
    if (options().strict && !resolution.shadowing.empty()) {
        throw Error(joined(resolution.shadowing, " ")).explain("--strict makes this an error.");
    }
    for (const std::string& message : resolution.shadowing) log_warning(message);
    if (!resolution.deprecation.empty() && settings().is_on("DEPRECATION_WARNINGS")) {
        log_deprecation(resolution.deprecation);
    }
    if (!resolution.note.empty()) log_note(resolution.note);
}

Listing Finder::list(const PluginType& type, std::string_view collection) {
    path_->warn_of_unasked_folder(type);
    return list_plugins(*path_, type, collection);
}

std::vector<Finding> Finder::diagnose() { return host::diagnose(*path_); }

const std::vector<Role>& Finder::roles() const { return path_->roles; }

std::vector<Role> Finder::add_role(std::string_view name_or_folder) {
    return path_->add_role(name_or_folder);
}

void Finder::use_collections(std::vector<std::string> names) {
    path_->use_collections(std::move(names));
}

std::optional<Collection> Finder::find_collection(std::string_view name) {
    const Collection* found = path_->collections.find(name);
    return found == nullptr ? std::nullopt : std::optional(*found);
}

const SearchOptions& Finder::options() const { return path_->options; }
const Settings& Finder::settings() const { return path_->settings; }

std::string own_library_folder() {
    const auto program = boost::filesystem::read_symlink("/proc/self/exe");
    return (program.parent_path().parent_path() / "lib/plugin-host").string();
}

}  // namespace host
