// The search for one name. Private to discovery/.
#pragma once

#include "host/discovery/search_path.hpp"

namespace host {

class NameSearch {
public:
    NameSearch(SearchPath& path, const PluginType& type, std::string_view name)
        : path_(path), type_(type), asked_(name) {}

    /// Throws NotFound, or an Error that names the file that stands in the way.
    void run();
    /// The same, but a miss gives false.
    bool try_run();
    /// After `run`. It reads every collection, which an evaluation has no need to.
    void add_passed_over();

    Resolution resolution;

private:
    void follow(const std::string& name);
    void search_short(const std::string& name, bool with_collections);
    void search_collections(const std::string& name);
    void search_full(const std::string& collection_name, const std::string& name);
    void search_ansibles_own(const std::string& name);
    void check_builtins_are_whole(const std::string& name);
    bool take_route(const Routing& routing, const std::string& collection, const std::string& name);
    void visit(const Shelf& shelf, const std::string& name);
    void meet_before_match(const Shelf& shelf, PluginFile& file, const std::string& name);
    void note_hidden_copies(const Collection& collection);
    bool is_found() const { return !resolution.candidates.empty(); }

    SearchPath& path_;
    const PluginType& type_;
    std::string asked_;
    std::string sought_;  ///< where the redirects have led
    Shelves visited_;
    std::vector<FileId> found_files_;
    bool skipped_unlisted_ = false;
};

/// "The filter 'NAME' in WINNER shadows HIDDEN, HIDDEN."
std::string shadowing_message(std::string_view name, const Candidate& winner,
                              std::span<const Candidate> hidden);
std::string shadowing_message(const Collection& collection);

}  // namespace host
