#include "host/ansible/interpreter.hpp"

#include <unistd.h>

#include <boost/filesystem/operations.hpp>

#include "host/discovery/disk.hpp"
#include "host/discovery/words.hpp"
#include "host/support/error.hpp"
#include "host/support/files.hpp"

namespace host {
namespace {

std::string_view variable(const char* name) {
    const char* value = getenv(name);
    return value == nullptr ? "" : value;
}

bool is_program(const std::string& path) {
    return access(path.c_str(), X_OK) == 0 && is_regular_file(path);
}

std::string real_path(const std::string& path) {
    boost::system::error_code unknown;
    const auto target = boost::filesystem::canonical(path, unknown);
    return unknown ? path : target.string();
}

std::string interpreter_of(const std::string& script) {
    const std::string text = access(script.c_str(), R_OK) == 0 ? read_file(script) : "";
    if (text.starts_with("#!")) {
        const std::string_view line = std::string_view(text).substr(2, text.find('\n') - 2);
        for (const std::string_view word : split_on(line, ' ')) {
            if (file_name_of(word).starts_with("python")) return find_program(std::string(word));
        }
    }
    // A shell script stands in for it, as pyenv's does, and pip's where the path is long.
    const std::string beside = parent_of(real_path(script)) + "/python3";
    return is_program(beside) ? beside : find_program("python3");
}

/// "python3.12"
std::string versioned_name(const std::string& interpreter, const std::string& prefix) {
    constexpr std::string_view start = "python3.";
    std::string name(file_name_of(real_path(interpreter)));
    if (name.starts_with(start)) return name;
    for (const std::string& folder : subfolders_of(prefix + "/lib")) {
        if (folder.starts_with(start)) name = folder;
    }
    return name;
}

}  // namespace

std::string find_program(const std::string& name) {
    if (name.find('/') != std::string::npos) {
        return is_program(name) ? absolute_path(name) : std::string();
    }
    for (const std::string_view folder : split_on(variable("PATH"), ':')) {
        const std::string path = fmt::format("{}/{}", folder, name);
        if (!folder.empty() && is_program(path)) return absolute_path(path);
    }
    return {};
}

std::string find_ansible_python(const std::string& chosen) {
    if (!chosen.empty()) {
        const std::string found = find_program(chosen);
        return found.empty() ? chosen : found;  // starting it will say what is wrong
    }
    const std::string script = find_program("ansible");
    return script.empty() ? script : interpreter_of(script);
}

AnsibleInstallation installation_on(std::vector<std::string> import_path) {
    std::erase_if(import_path, [](const std::string& folder) { return !is_folder(folder); });
    std::string package;
    for (std::string& folder : import_path) {
        folder = absolute_path(folder);
        if (package.empty() && is_regular_file(folder + "/ansible/release.py")) {
            package = folder + "/ansible";
        }
    }
    return {std::move(package), std::move(import_path)};
}

AnsibleInstallation guess_installation(const std::string& interpreter) {
    const std::string prefix = parent_of(parent_of(interpreter));
    const std::string python = versioned_name(interpreter, prefix);
    std::vector<std::string> folders;
    for (const std::string_view folder : split_on(variable("PYTHONPATH"), ':')) {
        folders.emplace_back(folder);
    }
    if (!is_regular_file(prefix + "/pyvenv.cfg")) {
        folders.push_back(fmt::format("{}/.local/lib/{}/site-packages", variable("HOME"), python));
        folders.push_back(fmt::format("{}/local/lib/{}/dist-packages", prefix, python));
        folders.push_back(fmt::format("{}/local/lib/{}/site-packages", prefix, python));
        folders.push_back(prefix + "/lib/python3/dist-packages");
    }
    folders.push_back(fmt::format("{}/lib/{}/site-packages", prefix, python));
    return installation_on(std::move(folders));
}

}  // namespace host
