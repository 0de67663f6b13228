#include "host/lint/linter.hpp"

#include <deque>

#include "host/discovery/disk.hpp"
#include "host/lint/layout.hpp"
#include "host/lint/yaml_check.hpp"
#include "host/support/files.hpp"

namespace host::lint {
namespace {

FileId identity_of(const File& file) { return file_id(file.path).value_or(FileId()); }

/// Null for a file that is encrypted.
SharedSource source_of(const File& file) {
    std::string text = read_file(file.path);
    return text.starts_with("$ANSIBLE_VAULT") ? nullptr : make_source(file.path, std::move(text));
}

void use_collections(const Item& playbook, Finder& finder) {
    std::vector<std::string> names = finder.options().collections;
    for (const Item& play : playbook.items()) {
        const std::optional<Item> listed = play.find("collections");
        for (const Item& name : listed ? listed->items() : std::vector<Item>()) {
            if (name.value().is_text()) names.push_back(name.text());
        }
    }
    finder.use_collections(std::move(names));
}

/// The first of `folders` that has the file, in its `subfolder` or in itself.
std::optional<std::string> locate(const Item& name, const std::vector<std::string>& folders,
                                  const char* subfolder) {
    for (const std::string& folder : folders) {
        if (folder.empty()) continue;
        for (const std::string& inner : {folder + subfolder, folder}) {
            std::string file = absolute_path(name.text(), inner);
            if (is_regular_file(file)) return file;
        }
    }
    return std::nullopt;
}

/// All that one file leads to.
struct Reach {
    TemplateCheck& check;
    std::deque<File> files;
    std::set<std::string> role_folders;
};

class Linter {
public:
    explicit Linter(const SearchOptions& options) : options_(options) {}

    void add_path(const std::string& path) {
        if (!file_id(path)) fail_with_errno("Cannot read", path);
        if (!is_folder(path)) return given_.push_back(named_file(path));
        for (File& file : files_in_folder(path)) given_.push_back(std::move(file));
    }

    /// Playbooks go first, since they say which plugins the files that they lead to can see. Other
    /// YAML goes before templates, since a task can give a template other delimiters.
    Report run() {
        for (const File& file : given_) {
            const Item* document = document_in(file);
            if (document != nullptr && is_playbook(*document)) check_playbook(file, *document);
        }
        for (const Content content : {Content::yaml, Content::template_file}) {
            for (const File& file : given_) {
                if (file.content == content && !seen_.contains(identity_of(file)))
                    check_stray(file);
            }
        }
        report_.file_count = seen_.size();
        return std::move(report_);
    }

private:
    /// Null for a template, and for YAML that cannot be read.
    const Item* document_in(const File& file) {
        if (file.content != Content::yaml) return nullptr;
        const auto [known, is_new] = documents_.try_emplace(identity_of(file));
        try {
            const SharedSource source = is_new ? source_of(file) : nullptr;
            if (source) known->second.emplace(source);
        } catch (const Error& error) {
            report_.findings.insert(finding_of(error, "syntax", {file.path}));
        }
        return known->second ? &*known->second : nullptr;
    }

    TemplateCheck new_check(const std::string& playbook_dir) {
        SearchOptions options = options_;
        if (options.playbook_dir.empty()) options.playbook_dir = playbook_dir;
        return {Finder(options, settings_), report_.findings};
    }

    /// A file that two playbooks share is checked for each, since they may see different plugins.
    void check_playbook(const File& playbook, const Item& document) {
        const std::string folder = parent_of(playbook.path);
        playbook_dirs_.insert(folder);
        TemplateCheck check = new_check(folder);
        use_collections(document, check.finder());
        for (const auto& [identity, file] : reached_from(playbook, check)) {
            seen_.insert(identity);
            check_file(file, check);
        }
    }

    void check_stray(const File& stray) {
        TemplateCheck& check = check_for_stray(stray.path);
        for (const auto& [identity, file] : reached_from(stray, check)) {
            if (seen_.insert(identity).second) check_file(file, check);
        }
    }

    /// For a file that no playbook leads to: the plugins of its role and of the playbooks above it.
    TemplateCheck& check_for_stray(const std::string& file) {
        std::string playbook_dir = parent_of(file);
        while (playbook_dir != "/" && !playbook_dirs_.contains(playbook_dir)) {
            playbook_dir = parent_of(playbook_dir);
        }
        if (!playbook_dirs_.contains(playbook_dir)) playbook_dir.clear();
        const std::string role = role_around(file);
        const std::string& owner = role.empty() ? playbook_dir : role;
        if (const auto known = checks_.find(owner); known != checks_.end()) return known->second;
        TemplateCheck& check = checks_.try_emplace(owner, new_check(playbook_dir)).first->second;
        if (!role.empty()) add_role(role, {role}, check.finder());
        return check;
    }

    /// A file in a role, such as one of its tests, may also name the roles beside that one.
    std::vector<Role> add_role(const std::string& name, const Place& place, Finder& finder) {
        try {
            return finder.add_role(name);
        } catch (const Error& error) {
            const std::string around = role_around(place.file);
            const std::string sibling =
                around.empty() ? name : absolute_path(name, parent_of(around));
            if (sibling != name && is_folder(sibling)) return add_role(sibling, place, finder);
            report_.findings.insert({place, Severity::warning, "role", error.what(), error.help()});
            return {};
        }
    }

    /// This puts every role in play before any name is judged, since a role's plugins serve the
    /// whole playbook.
    std::map<FileId, File> reached_from(const File& first, TemplateCheck& check) {
        Reach reach{check, {first}};
        std::map<FileId, File> chosen;
        for (; !reach.files.empty(); reach.files.pop_front()) {
            const File& file = reach.files.front();
            const auto [entry, is_new] = chosen.try_emplace(identity_of(file), file);
            if (file.dialect != Dialect()) entry->second = file;
            if (is_new) add_references(file, reach);
        }
        return chosen;
    }

    void add_references(const File& file, Reach& reach) {
        const Item* document = document_in(file);
        if (document == nullptr) return;
        const References found = references_in(*document);
        Finder& finder = reach.check.finder();
        for (const Item& name : found.roles) {
            for (const Role& role : add_role(name.text(), name.place(), finder)) {
                if (!reach.role_folders.insert(role.folder).second) continue;
                for (File& each : files_in_role(role.folder))
                    reach.files.push_back(std::move(each));
            }
        }
        const std::vector folders{role_around(file.path), parent_of(file.path),
                                  finder.options().playbook_dir};
        for (const Item& name : found.files) {
            if (const auto path = locate(name, folders, "/tasks")) {
                reach.files.push_back({*path, Content::yaml});
            }
        }
        for (const Item& name : found.vars_files) {
            if (const auto path = locate(name, folders, "/vars")) {
                reach.files.push_back({*path, Content::yaml});
            }
        }
        for (const auto& [name, dialect] : found.templates) {
            if (const auto path = locate(name, folders, "/templates")) {
                reach.files.push_back({*path, Content::template_file, dialect});
            }
        }
    }

    void check_file(const File& file, TemplateCheck& check) {
        if (file.content == Content::yaml) {
            if (const Item* document = document_in(file)) check_yaml(*document, check);
            return;
        }
        const SharedSource source = source_of(file);
        if (!source) return;
        if (source->text.find('\0') == std::string::npos) {
            check.check_template(TemplateText(source), Form::file, file.dialect);
        } else if (content_by_ending(file.path) != Content::other) {  // templates/ may hold images
            report_.findings.insert({{file.path},
                                     Severity::warning,
                                     "encoding",
                                     "This has zero bytes, as UTF-16 does, and is not checked.",
                                     "Save it as UTF-8."});
        }
    }

    const SearchOptions& options_;
    const Settings settings_ = Settings::load();
    Report report_;
    std::vector<File> given_;
    std::set<FileId> seen_;
    std::set<std::string> playbook_dirs_;
    std::map<FileId, std::optional<Item>> documents_;
    std::map<std::string, TemplateCheck> checks_;  ///< for strays, by role or playbook directory
};

}  // namespace

Report lint_paths(const std::vector<std::string>& paths, const SearchOptions& options) {
    Linter linter(options);
    for (const std::string& path : paths) linter.add_path(absolute_path(path));
    return linter.run();
}

}  // namespace host::lint
