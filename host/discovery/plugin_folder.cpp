#include "host/discovery/plugin_folder.hpp"

#include <unistd.h>

#include <boost/filesystem/operations.hpp>
#include <functional>
#include <set>
#include <system_error>

#include "host/discovery/words.hpp"
#include "host/support/error.hpp"
#include "host/support/files.hpp"

namespace host {
namespace {

using State = PluginFile::State;

bool is_sidecar(std::string_view name) { return name.ends_with(".yml") || name.ends_with(".yaml"); }

/// A module may be in any language.
bool is_script(const PluginType& type, std::string_view name) {
    if (name.starts_with("__")) return false;
    if (type.name != "module") return name.ends_with(".py");
    constexpr std::array others = {".pyc", ".pyo", ".swp", ".bak", "~",    ".rpm",
                                   ".md",  ".txt", ".rst", ".ini", ".json"};
    return std::none_of(others.begin(), others.end(),
                        [&](const char* ending) { return name.ends_with(ending); });
}

void refuse(PluginFile& file, std::string reason) {
    file.state = State::refused;
    file.reason = std::move(reason);
}

void refuse_if_open(PluginFile& file, const struct stat& status, bool folder_is_open) {
    if ((status.st_mode & S_IWOTH) != 0) {
        refuse(file, "is world-writable");
    } else if (folder_is_open) {
        refuse(file, "is in a world-writable folder");
    }
}

bool leads_into_open_folder(const std::string& link) {
    boost::system::error_code dangling;
    const auto target = boost::filesystem::canonical(link, dangling);
    return !dangling && is_world_writable(target.parent_path().string());
}

std::string lacks_table(const PluginType& type, const PackFile& pack) {
    std::vector<std::string_view> others;
    for (size_t i = 0; i < pack.tables.size(); ++i) {
        if (pack.tables[i]) others.push_back(pack_types()[i].table);
    }
    return others.empty()
               ? fmt::format("exports no {} table", type.table)
               : fmt::format("exports no {} table, only {}", type.table, joined(others, " and "));
}

PluginFile read_pack(const PluginType& type, std::string path, bool folder_is_open) {
    PluginFile file{std::move(path)};
    try {
        struct stat status {};
        PackFile pack = read_pack_file(file.path, status);
        file.id = FileId::of(status);
        std::optional<PackTable>& table = pack.tables[&type - pack_types().data()];
        if (!table) {
            file.state = State::no_table;
            file.reason = lacks_table(type, pack);
            return file;
        }
        file.entries = std::move(table->entries);
        file.reason = std::move(table->unusable);
        if (!file.reason.empty()) file.state = State::foreign;
        refuse_if_open(file, status, folder_is_open);
    } catch (const Error& error) {
        refuse(file, error.what());
    }
    return file;
}

void take_answer(PluginFile& file, PythonNames answer) {
    file.set_names(answer.names);
    if (file.state == State::refused || answer.certainty == PythonNames::Certainty::complete)
        return;
    file.state =
        answer.certainty == PythonNames::Certainty::partial ? State::uncertain : State::broken;
    file.reason = std::move(answer.reason);
}

}  // namespace

bool is_generated(const std::string& path) {
    return access(path.c_str(), R_OK) == 0 && is_regular_file(path) &&
           read_file(path).starts_with(generated_mark);
}

const PackEntry* PluginFile::find(std::string_view name) const {
    const auto entry = std::find_if(entries.begin(), entries.end(),
                                    [&](const PackEntry& each) { return each.name == name; });
    return entry == entries.end() ? nullptr : &*entry;
}

void PluginFile::set_names(const std::vector<std::string>& names) {
    entries.clear();
    for (const std::string& name : names) {
        if (is_plugin_name(name)) entries.push_back({name});
    }
}

PluginFolder::PluginFolder(const PluginType& plugin_type, std::string folder_path)
    : type(plugin_type), path(std::move(folder_path)) {
    const FolderContent content = read_folder(path);
    exists = content.error == 0 || (content.error != ENOENT && is_folder(path));
    if (exists && content.error != 0) unreadable = std::generic_category().message(content.error);
    is_world_writable_ = content.is_world_writable;

    bool has_native = false;
    for (const FolderEntry& entry : content.entries) {
        if (!entry.is_folder) {
            add(path, entry, is_world_writable_);
        } else if (entry.name == native_folder) {
            has_native = true;
        } else if (entry.name != "__pycache__") {
            subfolders.push_back(entry.name);
        }
    }
    if (type.name == "module") drop_documentation();
    if (has_native) add_native_packs();
    drop_stubs();
}

void PluginFolder::add_native_packs() {
    const std::string native = fmt::format("{}/{}", path, native_folder);
    const FolderContent inner = read_folder(native);
    if (inner.error != 0) unreadable = std::generic_category().message(inner.error);
    for (const FolderEntry& entry : inner.entries) {
        if (entry.is_folder || !entry.name.ends_with(".so")) continue;
        add(native, entry, is_world_writable_ || inner.is_world_writable);
    }
    std::stable_sort(files.begin(), files.end(), [](const PluginFile& a, const PluginFile& b) {
        return file_name_of(a.path) < file_name_of(b.path);
    });
}

void PluginFolder::add(const std::string& folder, const FolderEntry& entry, bool folder_is_open) {
    std::string file = fmt::format("{}/{}", folder, entry.name);
    if (is_sidecar(entry.name)) {
        sidecars_.emplace_back(stem_of(entry.name));
    } else if (entry.name.ends_with(".so") && !type.table.empty()) {
        const bool is_open = folder_is_open || (entry.is_link && leads_into_open_folder(file));
        files.push_back(read_pack(type, std::move(file), is_open));
    } else if (is_script(type, entry.name)) {
        files.push_back({std::move(file), Candidate::Form::python, State::unread});
    }
}

/// A stub is named after its pack in __native/ or, where files name plugins, after its plugin.
/// Any other is known by its first line.
void PluginFolder::drop_stubs() {
    if (std::none_of(files.begin(), files.end(), std::mem_fn(&PluginFile::is_pack))) return;
    std::set<std::string, std::less<>> stems;
    for (const PluginFile& file : files) {
        if (parent_of(file.path) == path) continue;
        std::string stem(stem_of(file.path));
        std::replace(stem.begin(), stem.end(), '.', '_');  // as Python's import needs
        stems.insert(std::move(stem));
        if (!type.is_named_by_file()) continue;
        for (const PackEntry& entry : file.entries) stems.insert(entry.name);
    }
    std::erase_if(files, [&](const PluginFile& file) {
        return !file.is_pack() && (stems.contains(stem_of(file.path)) || is_generated(file.path));
    });
}

/// A PowerShell module and the Python file that documents it are one plugin.
void PluginFolder::drop_documentation() {
    std::set<std::string, std::less<>> documentation;
    for (const PluginFile& file : files) {
        if (!file.path.ends_with(".ps1")) continue;
        documentation.insert(fmt::format("{}/{}.py", path, stem_of(file.path)));
    }
    std::erase_if(files, [&](const PluginFile& file) { return documentation.contains(file.path); });
}

std::vector<PluginFile*> PluginFolder::take_unread() {
    std::vector<PluginFile*> taken;
    for (PluginFile& file : files) {
        if (file.state != State::unread) continue;
        struct stat status {};
        if (stat(file.path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) {
            file.state = State::broken;
            file.reason = "is not a file that can be read";
            continue;
        }
        file.id = FileId::of(status);
        file.state = State::usable;
        refuse_if_open(file, status, is_world_writable_);
        if (type.is_named_by_file()) {
            file.set_names({std::string(stem_of(file.path))});
        } else {
            taken.push_back(&file);
        }
    }
    return taken;
}

void PluginFolder::read_python(PythonInspector& python) {
    const std::vector<PluginFile*> unread = take_unread();
    if (unread.empty()) return;
    std::vector<std::string> paths;
    paths.reserve(unread.size());
    for (const PluginFile* file : unread) paths.push_back(file->path);
    std::vector<PythonNames> answers = python.read_names(type, paths);
    for (size_t i = 0; i < unread.size(); ++i) take_answer(*unread[i], std::move(answers.at(i)));
    share_out_sidecars();
}

/// A sidecar that no file is known to answer for speaks of a file whose names are uncertain.
void PluginFolder::share_out_sidecars() {
    for (const std::string& name : sidecars_) {
        PluginFile* owner = nullptr;
        for (PluginFile& file : files) {
            if (file.find(name) != nullptr) {
                owner = nullptr;
                break;
            }
            const bool is_likelier = owner == nullptr || stem_of(file.path) == name;
            if (file.state == State::uncertain && is_likelier) owner = &file;
        }
        if (owner != nullptr && is_plugin_name(name)) owner->entries.push_back({name});
    }
}

void PluginFolder::read_python_by_sidecars() {
    for (PluginFile* file : take_unread()) {
        const std::string source = read_file(file->path);
        const std::string_view listed =
            std::string_view(source).substr(std::min(source.rfind(type.table), source.size()));
        for (const std::string& name : sidecars_) {
            if (listed.find(fmt::format("'{}':", name)) != std::string_view::npos ||
                listed.find(fmt::format("\"{}\":", name)) != std::string_view::npos) {
                file->entries.push_back({name});
            }
        }
    }
}

bool PluginFolder::has_usable_pack_for(std::string_view name) const {
    return std::any_of(files.begin(), files.end(), [&](const PluginFile& file) {
        return file.is_pack() && file.state == State::usable && file.find(name) != nullptr;
    });
}

bool PluginFolder::has_sidecar_for(std::string_view name) const {
    return includes(sidecars_, name);
}

bool PluginFolder::seems_to_have(std::string_view name) const {
    return std::any_of(files.begin(), files.end(), [&](const PluginFile& file) {
        if (file.state != State::unread) return file.find(name) != nullptr;
        return stem_of(file.path) == name || has_sidecar_for(name);
    });
}

}  // namespace host
