// The first_found lookup.
#include "plugins/builtin/files/lookups.hpp"

namespace builtin {
namespace {

/// Gathers the names to try. A dict among the terms replaces all three options.
struct Search {
    Value paths;
    bool skip = false;
    std::vector<std::string> candidates;

    void add_term(const Value& term, int depth = 0) {
        if (term.is_text()) return add_files(term);
        if (term.is_dict()) {
            paths = term.find("paths");
            skip = flag_option(term.find("skip"));
            return add_files(term.find("files"));
        }
        if (!term.is_list()) {
            throw Error("each term must be text, a list or a dict, not " + term.type_name());
        }
        for (const Value& inner : term.items()) add_term(inner, deeper(depth));
    }

    void add_files(const Value& files) {
        std::vector<std::string> folders;
        std::vector<std::string> names;
        add_pieces(paths, ",:;", folders);
        add_pieces(files, ",;", names);
        if (folders.empty()) folders.emplace_back();
        for (const std::string& folder : folders) {
            for (const std::string& name : names) candidates.push_back(path::join(folder, name));
        }
    }

    static void add_pieces(const Value& option, std::string_view separators,
                           std::vector<std::string>& out, int depth = 0) {
        if (!is_given(option)) return;
        if (option.is_list()) {
            for (const Value& item : option.items())
                add_pieces(item, separators, out, deeper(depth));
            return;
        }
        const auto text = as<std::string_view>(option, "each of 'files' and 'paths'");
        for (const std::string_view piece : split_at(text, separators)) out.emplace_back(piece);
    }
};

}  // namespace

Values first_found(Rest terms, const Value& files, const Value& paths, const Value& skip) {
    Search search{paths, flag_option(skip)};
    search.add_term(terms.empty() ? or_default(files, terms) : Value(terms));
    for (const std::string& name : search.candidates) {
        if (const auto found = find_file(name, "")) return {path::normalize(*found)};
    }
    if (search.skip) return {};
    throw Error("none of these files was found: " +
                plugin_host::to_value(search.candidates).repr());
}

}  // namespace builtin
