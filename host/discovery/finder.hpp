// Which file a name means. docs/resolution.md has the rules. No pack's code runs here.
#pragma once

#include <functional>
#include <memory>

#include "host/discovery/candidate.hpp"
#include "host/discovery/settings.hpp"
#include "host/support/error.hpp"

namespace host {

class PythonInspector;

struct SearchOptions {
    std::string playbook_dir;                ///< empty for none
    std::vector<std::string> roles;          ///< names or folders
    std::vector<std::string> collections;    ///< those that give short names; empty for all
    std::vector<std::string> extra_folders;  ///< before the configured ones, for every type
    bool strict = false;                     ///< shadowing is an error
    bool trace = false;
    /// The root that holds ansible.builtin. By default, ../lib/plugin-host/collections from the
    /// program's folder.
    std::string own_collections;
    /// Without one, only packs are found.
    std::shared_ptr<PythonInspector> python;
    /// Runs a Python filter or test file whose source does not give all its names, and gives them.
    /// The candidate has the name that is sought. Without this, a search warns and goes on.
    std::function<std::vector<std::string>(const Candidate&)> ask_python_file;
};

/// Nothing has the name. Any other Error from a search means that something stands in the way.
class NotFound : public Error {
public:
    using Error::Error;
};

/// A step from one name to another, by meta/runtime.yml or Ansible's own table.
struct Redirect {
    std::string from;
    std::string to;
    std::string file;
};

/// All that a search for one name meets.
struct Resolution {
    std::vector<Redirect> redirects;
    std::vector<Candidate> candidates;  ///< the winner first
    /// Of collections that were not listed, and so cannot take this name from a builtin.
    std::vector<Candidate> passed_over;
    std::string deprecation;  ///< empty unless the name is deprecated
    /// A message for each file, and each copy of a collection, that hides others.
    std::vector<std::string> shadowing;
    std::vector<std::string> warnings;  ///< about what the search went past
    std::string note;                   ///< that Ansible itself needs the full name
};

struct Listed {
    Candidate candidate;
    /// The file that takes this one's name. Empty when none does.
    std::string shadowed_by;
    /// False when its full name, too, means another file.
    bool has_full_name = true;
    std::string collection_folder;  ///< empty outside a collection
};

/// A file that a search cannot use.
struct RefusedFile {
    std::string file;
    std::string reason;  ///< reads like "is world-writable"
};

struct Listing {
    std::vector<Listed> plugins;  ///< in the order of the search
    std::vector<RefusedFile> refused;
};

struct Finding {
    std::string_view kind;  ///< such as "shadowing"; docs/resolution.md lists them
    std::string path;
    std::string message;  ///< a whole sentence, with the path
};

/// Reads each folder once, when it is first needed. One thread uses it at a time.
class Finder {
public:
    /// Throws when the playbook's folder or a role does not exist.
    explicit Finder(SearchOptions options, Settings settings = Settings::load());
    Finder(Finder&&) noexcept;
    ~Finder();

    /// The winner. Logs shadowing and deprecation. Throws NotFound, whose help explains the miss,
    /// or an Error that names the file that stands in the way.
    Candidate resolve(const PluginType& type, std::string_view name);
    Candidate resolve(ph_plugin_type type, std::string_view name) {
        return resolve(plugin_type(type), name);
    }
    /// Throws as `resolve` does, but logs nothing and takes no notice of `strict`.
    Resolution search(const PluginType& type, std::string_view name);

    /// The winner, if there is one. Logs nothing, and spends no time on explaining a miss.
    std::optional<Candidate> find_quietly(const PluginType& type, std::string_view name);
    /// Logs what `resolve` would, and throws if that is shadowing and the search is strict.
    void report(const Resolution& resolution) const;

    /// Every plugin of the type, or only one collection's. Throws when that is not installed.
    Listing list(const PluginType& type, std::string_view collection = {});

    /// All that `doctor` reports.
    std::vector<Finding> diagnose();

    /// In order, a dependency before its parent.
    const std::vector<Role>& roles() const;
    /// Puts a role in play. Gives it last, after its dependencies, whether or not they are new.
    std::vector<Role> add_role(std::string_view name_or_folder);
    /// Replaces SearchOptions::collections, as a play's `collections:` does.
    void use_collections(std::vector<std::string> names);
    /// The first copy, if there is one.
    std::optional<Collection> find_collection(std::string_view name);

    /// Its folders are absolute.
    const SearchOptions& options() const;
    const Settings& settings() const;

private:
    std::unique_ptr<class SearchPath> path_;
};

/// ../lib/plugin-host from the program's folder.
std::string own_library_folder();

}  // namespace host
