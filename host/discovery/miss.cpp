#include "host/discovery/miss.hpp"

#include <numeric>
#include <set>

#include "host/discovery/stray_folders.hpp"
#include "host/discovery/words.hpp"

namespace host {
namespace {

/// Insertions, deletions, replacements and swaps of neighbours. Case makes no difference.
size_t edit_distance(std::string_view a, std::string_view b) {
    const auto same = [](unsigned char x, unsigned char y) {
        return std::tolower(x) == std::tolower(y);
    };
    std::vector<size_t> older(b.size() + 1);
    std::vector<size_t> old = older;
    std::vector<size_t> row = older;
    std::iota(row.begin(), row.end(), 0);
    for (size_t i = 1; i <= a.size(); ++i) {
        std::swap(older, old);
        std::swap(old, row);
        row[0] = i;
        for (size_t j = 1; j <= b.size(); ++j) {
            const size_t replaced = old[j - 1] + (same(a[i - 1], b[j - 1]) ? 0 : 1);
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, replaced});
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1])) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

/// Keeps the spellings that are nearest to one word.
class NearSpellings {
public:
    explicit NearSpellings(std::string_view word)
        : word_(word), reach_(std::clamp<size_t>(word.size() / 3, 1, 3)) {}

    void consider(std::string_view other, std::string_view shown) {
        const size_t gap =
            std::max(other.size(), word_.size()) - std::min(other.size(), word_.size());
        if (gap > reach_ || other == word_) return;
        const size_t distance = edit_distance(word_, other);
        if (distance <= reach_) near_.emplace(distance, fmt::format("'{}'", shown));
    }

    /// Empty when none is near.
    std::string question() const {
        constexpr size_t most = 3;
        std::vector<std::string> best;
        for (const auto& [distance, shown] : near_) {
            if (best.size() < most) best.push_back(shown);
        }
        return best.empty() ? "" : fmt::format("Did you mean {}?", joined(best, " or "));
    }

private:
    std::string_view word_;
    size_t reach_;
    std::set<std::pair<size_t, std::string>> near_;
};

class Explanation {
public:
    Explanation(SearchPath& path, const Miss& miss)
        : path_(path),
          miss_(miss),
          parts_(split_on(miss.sought, '.')),
          name_(parts_.back()),
          home_(parts_.size() > 2 ? fmt::format("{}.{}", parts_[0], parts_[1]) : "") {}

    std::string text() {
        say(describe_redirects(miss_.resolution.redirects));
        if (!std::all_of(parts_.begin(), parts_.end(), is_plugin_name)) {
            say("A name cannot be blank, nor hold '/', '..' or a space.");
            return joined(lines_, "\n");
        }
        if (parts_.size() == 2) say("A full name has three parts: namespace.collection.name.");
        if (!home_.empty() && home_ != legacy_collection) explain_collection();
        near_spellings();
        other_types();
        other_collections();
        other_folders();
        files_that_offer_nothing();
        folders_searched();
        return joined(lines_, "\n");
    }

private:
    void say(std::string line) {
        if (!line.empty() && !includes(lines_, line)) lines_.push_back(std::move(line));
    }

    void explain_collection() {
        if (const Collection* collection = path_.collections.find(home_)) {
            for (const std::string& copy : collection->hidden_copies) {
                const bool has = path_.of({home_, copy}, miss_.type).folder->seems_to_have(name_);
                say(fmt::format("The collection in {} shadows its copy in {}{}.",
                                collection->folder, copy, has ? ", which has that name" : ""));
            }
            return;
        }
        say(fmt::format("The collection {} is not installed.", home_));
        NearSpellings near(home_);
        near.consider(builtin_collection, builtin_collection);
        for (const Collection* each : path_.collections.all())
            near.consider(each->name, each->name);
        say(near.question());

        say("Searched:\n  " + joined(path_.collections.roots(), "\n  "));
    }

    void near_spellings() {
        NearSpellings near(name_);
        const std::string prefix = miss_.sought.substr(0, miss_.sought.size() - name_.size());
        for (const Shelf& shelf : miss_.visited) {
            for (const PluginFile& file : shelf.folder->files) {
                for (const PackEntry& entry : file.entries) {
                    near.consider(entry.name, shelf.is_unlisted
                                                  ? shelf.candidate(file, entry).full_name
                                                  : prefix + entry.name);
                }
            }
        }
        say(near.question());
    }

    Shelves comparable_shelves(const PluginType& type) {
        if (const Collection* collection = path_.collections.find(home_)) {
            return {path_.of(*collection, type)};
        }
        Shelves shelves = path_.local(type);
        for (const Shelves& more : {path_.short_name_collections(type), path_.configured(type)}) {
            shelves.insert(shelves.end(), more.begin(), more.end());
        }
        shelves.push_back(path_.builtin(type));
        return shelves;
    }

    void other_types() {
        for (const PluginType& type : pack_types()) {
            if (type == miss_.type) continue;
            for (const Shelf& shelf : comparable_shelves(type)) {
                if (!shelf.folder->seems_to_have(name_)) continue;
                say(fmt::format("There is a {} named '{}', in {}.", type.name, name_,
                                shelf.folder->path));
                break;
            }
        }
    }

    void other_collections() {
        std::vector<const Collection*> others = path_.collections.all();
        others.push_back(&path_.collections.builtin());
        for (const Collection* collection : others) {
            for (const Shelf& shelf : path_.all_of(*collection, miss_.type)) {
                const std::string full =
                    fmt::format("{}.{}{}", collection->name, shelf.prefix, name_);
                if (full == miss_.sought || !shelf.folder->seems_to_have(name_)) continue;
                const bool could_list = parts_.size() == 1 && shelf.prefix.empty();
                say(fmt::format("The collection {} has it: write {}{}.", collection->name, full,
                                could_list ? ", or give --collection " + collection->name : ""));
            }
        }
    }

    void other_folders() {
        const std::string_view last_part = parts_.size() > 2 ? parts_[1] : name_;
        for (const StrayFolder& stray : misplaced_collections(path_)) {
            const Collection misplaced{{}, stray.path};
            if (file_name_of(stray.path).ends_with(last_part) ||
                path_.of(misplaced, miss_.type).folder->seems_to_have(name_)) {
                say(fmt::format("{} {}.", stray.path, stray.reason));
            }
        }
        for (const StrayFolder& stray : stray_folders(path_, miss_.type)) {
            const bool has = path_.folder(miss_.type, stray.path).seems_to_have(name_);
            if (has || stray.path == path_.unasked_folder(miss_.type)) {
                say(fmt::format("{} {}.", stray.path, stray.reason));
            }
        }
    }

    void files_that_offer_nothing() {
        for (const std::string& warning : miss_.resolution.warnings) say(warning);
        for (const Shelf& shelf : miss_.visited) {
            for (const PluginFile& file : shelf.folder->files) {
                if (file.state == PluginFile::State::no_table) {
                    say(fmt::format("{} {}.", file.path, file.reason));
                } else if (!shelf.is_unlisted && stem_of(file.path) == name_ &&
                           !file.entries.empty()) {
                    say(fmt::format("A file's name is not a plugin's. {} has '{}'{}.", file.path,
                                    file.entries[0].name,
                                    file.entries.size() > 1 ? " and more" : ""));
                }
            }
        }
    }

    void folders_searched() {
        std::string text;
        bool has_named_roots =
            parts_.size() > 1 || !path_.options.collections.empty() || miss_.type.table.empty();
        for (const Shelf& shelf : miss_.visited) {
            if (shelf.tier >= Tier::collection && !std::exchange(has_named_roots, true)) {
                for (const std::string& root : path_.collections.roots()) {
                    text += fmt::format("\n  {}/*/*/plugins/{} (collection, packs only)", root,
                                        miss_.type.folder);
                }
            }
            const auto& files = shelf.folder->files;
            if (shelf.is_unlisted &&
                std::none_of(files.begin(), files.end(), std::mem_fn(&PluginFile::is_pack))) {
                continue;
            }
            text += fmt::format("\n  {} ({}{})", shelf.folder->path, tier_word(shelf.tier),
                                shelf.folder->exists ? "" : ", absent");
        }
        if (!text.empty()) say("Searched:" + text);
    }

    SearchPath& path_;
    const Miss& miss_;
    std::vector<std::string_view> parts_;
    std::string_view name_;
    std::string home_;  ///< the collection that a full name gives
    std::vector<std::string> lines_;
};

}  // namespace

std::string describe_redirects(std::span<const Redirect> redirects) {
    std::vector<std::string> lines;
    for (const Redirect& step : redirects) {
        lines.push_back(fmt::format("{} redirects to {} ({}).", step.from, step.to, step.file));
    }
    return joined(lines, "\n");
}

void throw_miss(SearchPath& path, const Miss& miss) {
    NotFound error(
        miss.type.is_named_by_file()
            ? fmt::format("The {} plugin '{}' was not found.", miss.type.name, miss.asked)
            : fmt::format("No {} named '{}'.", miss.type.name, miss.asked));
    error.explain(Explanation(path, miss).text());
    throw NotFound(std::move(error));
}

}  // namespace host
