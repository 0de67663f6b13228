#include "host/lint/linter.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <deque>

#include "host/discovery/disk.hpp"
#include "host/discovery/words.hpp"
#include "host/discovery/yaml_files.hpp"
#include "host/lint/yaml_check.hpp"
#include "host/support/files.hpp"

namespace host::lint {
namespace {

namespace fs = boost::filesystem;

enum class Content : uint8_t { other, yaml, template_file };

/// Holds things that Ansible never renders.
bool is_passed_over(const fs::path& path) {
    const std::string name = path.filename().string();
    return name.starts_with('.') || name.ends_with("_plugins") ||
           is_among(name, {"files", "library", "plugins", "module_utils", "collections",
                           "changelogs", "docs", "meta", "galaxy.yml"});
}

Content content_by_ending(const fs::path& file) {
    const std::string ending = boost::to_lower_copy(file.extension().string());
    if (is_among(ending, {".j2", ".jinja", ".jinja2"})) return Content::template_file;
    return is_among(ending, {".yml", ".yaml"}) ? Content::yaml : Content::other;
}

/// The nearest folder above `file` that is laid out as a role.
fs::path role_around(const fs::path& file) {
    for (fs::path folder = file.parent_path(); folder.has_relative_path();
         folder = folder.parent_path()) {
        if (yaml_file_at((folder / "tasks/main").string()) ||
            folder.parent_path().filename() == "roles") {
            return folder;
        }
    }
    return {};
}

Content content_of(const fs::path& file, const fs::path& top) {
    for (const fs::path& part : file.parent_path().lexically_relative(top.parent_path())) {
        if (part == "templates") return Content::template_file;
        if (is_among(part.string(), {"group_vars", "host_vars"}) &&
            is_among(file.extension().string(), {"", ".json"})) {
            return Content::yaml;
        }
    }
    return content_by_ending(file);
}

struct Job {
    fs::path file;
    Content content;
    Dialect dialect;
};

class Linter {
public:
    explicit Linter(const SearchOptions& options) : options_(options) {}

    void add_path(const fs::path& path) {
        if (!fs::exists(path)) fail("{} does not exist.", path.string());
        if (fs::is_directory(path)) return add_folder(path, unreached_);
        const fs::path role = role_around(path);
        const Content content = content_of(path, role.empty() ? path.parent_path() : role);
        unreached_.push_back({path, content == Content::other ? Content::template_file : content});
    }

    /// Playbooks go first, since they say which plugins the files that they lead to can see. Other
    /// YAML goes before templates, since a task can give a template other delimiters.
    Report run() {
        for (const Job& job : unreached_) {
            const Item* document = job.content == Content::yaml ? document_in(job.file) : nullptr;
            if (document != nullptr && is_playbook(*document)) follow(job);
        }
        for (const Content content : {Content::yaml, Content::template_file}) {
            for (const Job& job : unreached_) {
                if (job.content == content && !seen_.contains(identity_of(job.file))) follow(job);
            }
        }
        report_.file_count = seen_.size();
        return std::move(report_);
    }

private:
    static std::string identity_of(const fs::path& file) {
        return fs::weakly_canonical(file).string();
    }

    /// Follows no link to a folder, so it cannot go round in a circle.
    static void add_folder(const fs::path& top, std::deque<Job>& jobs) {
        std::vector<fs::path> files;
        for (fs::recursive_directory_iterator entry(top), end; entry != end; ++entry) {
            const bool is_template = content_of(*entry, top) == Content::template_file;
            if (!is_template && is_passed_over(*entry)) {
                entry.disable_recursion_pending();
            } else if (is_regular_file(entry->path().string())) {
                files.push_back(*entry);
            } else if (read_folder(entry->path().string()).error == EACCES) {
                fail("Cannot read {}: {}", entry->path().string(), std::strerror(EACCES));
            }
        }
        std::sort(files.begin(), files.end());
        for (const fs::path& file : files) {
            const Content content = content_of(file, top);
            if (content != Content::other) jobs.push_back({file, content});
        }
    }

    /// Null for a file that is encrypted.
    static SharedSource source_of(const fs::path& file) {
        std::string text = read_file(file.string());
        if (text.starts_with("$ANSIBLE_VAULT")) return {};
        return make_source(file.string(), std::move(text));
    }

    /// Null when it cannot be read.
    const Item* document_in(const fs::path& file) {
        const auto [known, is_new] = documents_.try_emplace(identity_of(file));
        try {
            const SharedSource source = is_new ? source_of(file) : nullptr;
            if (source) known->second.emplace(source);
        } catch (const Error& error) {
            report_.findings.insert(finding_of(error, "syntax", {file.string()}));
        }
        return known->second ? &*known->second : nullptr;
    }

    /// `owner` is a playbook or a role, which each have their own plugins.
    TemplateCheck& check_for(const fs::path& owner, const fs::path& playbook_dir) {
        if (const auto known = checks_.find(owner); known != checks_.end()) return known->second;
        SearchOptions options = options_;
        if (options.playbook_dir.empty()) options.playbook_dir = playbook_dir.string();
        return checks_.try_emplace(owner, Finder(options, settings_), report_.findings)
            .first->second;
    }

    /// For a file that no playbook leads to: the plugins of its role and of the playbooks above it.
    TemplateCheck& check_for_stray(const fs::path& file) {
        fs::path playbook_dir = file.parent_path();
        while (playbook_dir.has_relative_path() && !playbook_dirs_.contains(playbook_dir)) {
            playbook_dir = playbook_dir.parent_path();
        }
        if (!playbook_dirs_.contains(playbook_dir)) playbook_dir.clear();
        const fs::path role = role_around(file);
        const fs::path& owner = role.empty() ? playbook_dir : role;
        const bool is_new = !checks_.contains(owner);
        TemplateCheck& check = check_for(owner, playbook_dir);
        if (is_new && !role.empty()) add_role(role.string(), {role.string()}, check);
        return check;
    }

    std::vector<Role> add_role(const std::string& name, const Place& place, TemplateCheck& check) {
        try {
            return check.finder().add_role(name);
        } catch (const Error& error) {
            report_.findings.insert({place, Severity::warning, "role", error.what(), error.help()});
            return {};
        }
    }

    /// Checks a file and all that it leads to. Every role is put in play before any name is judged,
    /// since a role's plugins serve the whole playbook.
    void follow(Job first) {
        const Item* document = first.content == Content::yaml ? document_in(first.file) : nullptr;
        const bool starts_playbook = document != nullptr && is_playbook(*document);
        if (starts_playbook) playbook_dirs_.insert(first.file.parent_path());
        TemplateCheck& check = starts_playbook ? check_for(first.file, first.file.parent_path())
                                               : check_for_stray(first.file);
        if (starts_playbook) use_collections(*document, check);

        std::deque<Job> jobs{std::move(first)};
        std::map<std::string, const Job*> chosen;
        for (size_t i = 0; i < jobs.size(); ++i) {
            const Job& job = jobs[i];
            const auto [entry, is_new] = chosen.try_emplace(identity_of(job.file), &job);
            if (job.dialect != Dialect()) entry->second = &job;
            if (is_new && job.content == Content::yaml) add_references(job, check, jobs);
        }
        for (const auto& [identity, job] : chosen) {
            if (seen_.insert(identity).second || starts_playbook) check_file(*job, check);
        }
    }

    static void use_collections(const Item& playbook, TemplateCheck& check) {
        std::vector<std::string> names = check.finder().options().collections;
        for (const Item& play : playbook.items()) {
            const std::optional<Item> listed = play.find("collections");
            for (const Item& name : listed ? listed->items() : std::vector<Item>()) {
                if (name.value().is_text()) names.push_back(name.text());
            }
        }
        check.finder().use_collections(std::move(names));
    }

    void add_references(const Job& job, TemplateCheck& check, std::deque<Job>& jobs) {
        const Item* document = document_in(job.file);
        if (document == nullptr) return;
        const References found = references_in(*document);
        for (const Item& name : found.roles) {
            for (const Role& role : add_role(name.text(), name.place(), check)) {
                add_folder(role.folder, jobs);
            }
        }
        const auto locate = [&](const Item& name, const char* subfolder) {
            for (const fs::path& folder : {role_around(job.file), job.file.parent_path(),
                                           fs::path(check.finder().options().playbook_dir)}) {
                for (const fs::path& inner : {folder / subfolder, folder}) {
                    const std::string file = absolute_path(name.text(), inner.string());
                    if (!folder.empty() && is_regular_file(file)) return fs::path(file);
                }
            }
            return fs::path();
        };
        for (const Item& name : found.files) {
            if (auto file = locate(name, "tasks"); !file.empty())
                jobs.push_back({file, Content::yaml});
        }
        for (const auto& [name, dialect] : found.templates) {
            if (auto file = locate(name, "templates"); !file.empty()) {
                jobs.push_back({file, Content::template_file, dialect});
            }
        }
    }

    void check_file(const Job& job, TemplateCheck& check) {
        if (job.content == Content::yaml) {
            if (const Item* document = document_in(job.file)) check_yaml(*document, check);
        } else if (const SharedSource source = source_of(job.file)) {
            check_template_file(job, source, check);
        }
    }

    /// A templates/ folder may hold images, but what is named as a template should be text.
    void check_template_file(const Job& job, const SharedSource& source, TemplateCheck& check) {
        if (source->text.find('\0') == std::string::npos) {
            check.check_template(TemplateText(source), Form::file, job.dialect);
        } else if (content_by_ending(job.file) != Content::other) {
            report_.findings.insert({{source->file},
                                     Severity::warning,
                                     "encoding",
                                     "This has zero bytes, as UTF-16 does, and is not checked.",
                                     "Save it as UTF-8."});
        }
    }

    const SearchOptions& options_;
    const Settings settings_ = Settings::load();
    Report report_;
    std::deque<Job> unreached_;
    std::set<std::string> seen_;
    std::set<fs::path> playbook_dirs_;
    std::map<std::string, std::optional<Item>> documents_;
    std::map<fs::path, TemplateCheck> checks_;
};

}  // namespace

Report lint_paths(const std::vector<std::string>& paths, const SearchOptions& options) {
    Linter linter(options);
    for (const std::string& path : paths) linter.add_path(absolute_path(path));
    return linter.run();
}

}  // namespace host::lint
