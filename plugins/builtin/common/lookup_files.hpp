// Where lookups look for files, and how they read them.
#pragma once

#include <fcntl.h>

#include "plugins/builtin/common/lookup.hpp"
#include "plugins/builtin/common/posix_path.hpp"

namespace builtin {

/// Owns a file descriptor. A negative one is none.
class OpenFile {
public:
    explicit OpenFile(int descriptor) : descriptor_(descriptor) {}
    OpenFile(const OpenFile&) = delete;
    ~OpenFile() { close(); }

    explicit operator bool() const { return descriptor_ >= 0; }
    int get() const { return descriptor_; }
    void close() {
        if (descriptor_ >= 0) ::close(std::exchange(descriptor_, -1));
    }

    std::string read_to_end(std::string_view name) const {
        std::string content;
        std::array<char, 65536> block;
        while (const ssize_t size = read(descriptor_, block.data(), block.size())) {
            if (size < 0 && errno != EINTR) fail_on_path("cannot read", name);
            if (size > 0) content.append(block.data(), size);
            check_text_size(content.size());
        }
        return content;
    }

private:
    int descriptor_;
};

inline std::string read_file(const std::string& name) {
    const OpenFile file(open(name.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file) fail_on_path("cannot open", name);
    return file.read_to_end(name);
}

/// Decrypts a file that Ansible Vault wrote.
inline std::string read_plain_text(const std::string& name) {
    std::string content = read_file(name);
    if (!content.starts_with("$ANSIBLE_VAULT")) return content;
    const Value plain = plugin_host::decrypt(content);
    return std::string(plain.text());
}

/// The playbook's folder, or else the working directory.
inline std::string base_folder() {
    const Value folder = plugin_host::variable("playbook_dir");
    if (!is_given(folder)) return path::working_directory();
    return path::absolute(as<std::string_view>(folder, "playbook_dir"));
}

/// The roles' folders, then the template's or playbook's.
inline std::vector<std::string> search_folders() {
    std::vector<std::string> folders =
        list_option(plugin_host::variable("ansible_search_path"), "ansible_search_path");
    for (std::string& folder : folders) folder = path::absolute(folder);
    std::string base = base_folder();
    if (folders.empty() || folders.back() != base) folders.push_back(std::move(base));
    return folders;
}

/// Where `name` may be, in order. In each folder, `subfolder` comes first.
inline std::vector<std::string> places_for(std::string_view name, std::string_view subfolder) {
    if (name.starts_with('~') || path::is_absolute(name)) {
        return {path::absolute(path::expand_user(path::expand_variables(name)))};
    }
    const bool descends = !subfolder.empty() && name.substr(0, name.find('/')) != subfolder;
    std::vector<std::string> places;
    for (const std::string& folder : search_folders()) {
        if (descends) places.push_back(path::join(path::join(folder, subfolder), name));
        places.push_back(path::join(folder, name));
    }
    return places;
}

inline std::optional<std::string> find_file(std::string_view name, std::string_view subfolder) {
    for (std::string& place : places_for(name, subfolder)) {
        if (path::status(place)) return std::move(place);
    }
    return std::nullopt;
}

inline std::string require_file(std::string_view name, std::string_view subfolder = "files") {
    if (auto found = find_file(name, subfolder)) return std::move(*found);
    std::string message = "the file " + Value(name).repr() + " was not found; tried";
    for (const std::string& place : places_for(name, subfolder)) message += "\n  " + place;
    throw Error(message);
}

}  // namespace builtin
