// One folder of plugins, and what each of its files offers.
#pragma once

#include "host/discovery/candidate.hpp"
#include "host/discovery/disk.hpp"
#include "host/discovery/pack_file.hpp"
#include "host/discovery/python_inspector.hpp"

namespace host {

inline constexpr std::string_view native_folder = "__native";
/// The first line of each text file that `export` generates.
inline constexpr std::string_view generated_mark = "# Written by plugin-host export.";
bool is_generated(const std::string& path);

struct PluginFile {
    enum class State : uint8_t {
        usable,
        unread,     ///< Python, until PluginFolder::read_python
        uncertain,  ///< Python that may have other names than `entries`
        broken,     ///< Python that Ansible would skip
        no_table,   ///< a sound library that has no plugins of this type
        foreign,    ///< a pack for another CPU or ABI version
        refused,    ///< damaged, or open to anyone's changes
    };

    std::string path;
    Candidate::Form form = Candidate::Form::pack;
    State state = State::usable;
    std::string reason;  ///< for the state; reads like "is world-writable"
    FileId id;
    std::vector<PackEntry> entries;

    bool is_pack() const { return form == Candidate::Form::pack; }
    bool offers_its_names() const { return state == State::usable || state == State::uncertain; }
    /// Null when it does not list the name.
    const PackEntry* find(std::string_view name) const;
    void set_names(const std::vector<std::string>& names);
};

class PluginFolder {
public:
    /// Reads the folder and its packs. One that does not exist is empty.
    PluginFolder(const PluginType& plugin_type, std::string folder_path);

    /// Learns the names in the Python files. Python starts only for a filter or test file.
    void read_python(PythonInspector& python);
    /// The same with no Python, for a folder in which each name is known to have a sidecar.
    void read_python_by_sidecars();

    bool has_usable_pack_for(std::string_view name) const;
    bool has_sidecar_for(std::string_view name) const;
    /// Going by what has been read so far, and by the names of files.
    bool seems_to_have(std::string_view name) const;

    const PluginType& type;
    const std::string path;
    bool exists = false;
    std::string unreadable;               ///< why, for one that exists and cannot be read
    std::vector<PluginFile> files;        ///< in the order of the search, less exported stubs
    std::vector<std::string> subfolders;  ///< names

private:
    void add(const std::string& folder, const FolderEntry& entry, bool folder_is_open);
    void add_native_packs();
    void drop_stubs();
    void drop_documentation();
    std::vector<PluginFile*> take_unread();
    void share_out_sidecars();

    bool is_world_writable_ = false;
    std::vector<std::string> sidecars_;  ///< the names that they document
};

}  // namespace host
