// The installed collections, and which copy of each counts.
#pragma once

#include <map>

#include "host/discovery/candidate.hpp"
#include "host/discovery/python_inspector.hpp"
#include "host/discovery/routing.hpp"

namespace host {

inline constexpr std::string_view builtin_collection = "ansible.builtin";
inline constexpr std::string_view legacy_collection = "ansible.legacy";

/// Two identifiers with a dot between them.
bool is_collection_name(std::string_view name);
/// From galaxy.yml or MANIFEST.json. Empty when neither gives one.
std::string collection_version(const std::string& folder);

class Collections {
public:
    /// `roots` ends with the host's own. `python` is null when sys.path is not searched.
    Collections(const std::vector<std::string>& roots, PythonInspector* python);

    /// The `ansible_collections` folders, in order, whether or not they exist.
    const std::vector<std::string>& roots() const { return roots_; }
    const Collection& builtin() const { return builtin_; }
    /// Null when it is not installed.
    const Collection* find(std::string_view name);
    /// In root order and then by name, those on sys.path last. It leaves out ansible.builtin.
    std::vector<const Collection*> all();
    /// The same, but quick: it looks neither at sys.path nor for hidden copies.
    const std::vector<Collection>& under_roots();

    const Routing& routing(const std::string& collection, const std::string& file);
    const Routing& routing(const Collection& collection);

private:
    enum class Reach : uint8_t { roots, roots_and_python };

    std::vector<Collection> first_copies(Reach reach);
    std::vector<std::string> python_roots(PythonInspector::Effort effort);
    std::vector<std::string> copies(std::string_view name, PythonInspector::Effort effort);

    std::vector<std::string> roots_;
    PythonInspector* python_;
    Collection builtin_;
    std::map<std::string, std::optional<Collection>, std::less<>> found_;
    std::optional<std::vector<Collection>> under_roots_;
    std::map<std::string, Routing> routings_;
};

}  // namespace host
