#include "host/discovery/roles.hpp"

#include <set>

#include "host/discovery/disk.hpp"
#include "host/discovery/words.hpp"
#include "host/discovery/yaml_files.hpp"
#include "host/support/files.hpp"
#include "host/support/limits.hpp"
#include "host/support/log.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"
#include "host/value/yaml/yaml.hpp"

namespace host {
namespace {

std::string dependency_name(const Value& item, const std::string& file) {
    if (item.is_text() || item.is_integer()) return str(item);
    for (const char* key : {"role", "name", "src"}) {
        if (const Value* name = item.is_dict() ? item.dict().find(key) : nullptr) return str(*name);
    }
    fail("In {}, each dependency must be a role's name, or a mapping with `role`.", file);
}

std::vector<std::string> dependencies_of(const Role& role) {
    const std::string file = yaml_file_at(role.folder + "/meta/main").value_or("");
    const Value meta = file.empty() ? Value() : read_yaml(read_file(file), file);
    if (!meta.is_none() && !meta.is_dict()) fail("{} must hold a mapping.", file);
    const Value* list = meta.is_dict() ? meta.dict().find("dependencies") : nullptr;
    if (list == nullptr || list->is_none()) return {};
    if (!list->is_list()) fail("In {}, `dependencies` must be a list.", file);

    std::vector<std::string> names;
    for (const Value& item : list->list().items()) {
        std::string name = dependency_name(item, file);
        if (name.find("{{") == std::string::npos) {
            names.push_back(std::move(name));
        } else {
            log_warning(fmt::format("Skipping the dependency '{}' in {}, as it is a template.",
                                    name, file));
        }
    }
    return names;
}

class RoleWalk {
public:
    RoleWalk(const RolePlaces& places, Collections& collections)
        : places_(places), collections_(collections) {}

    void visit(std::string_view name, const Role* parent) {
        Role role = locate(name, parent);
        const FileId id = folder_id(role.folder).value_or(FileId());
        if (finished_.contains(id)) return;
        if (includes(under_way_, id) || under_way_.size() == limits::call_depth) {
            fail("The role '{}' ({}) depends on itself, or is more than {} dependencies deep.",
                 name, role.folder, limits::call_depth);
        }
        under_way_.push_back(id);
        for (const std::string& dependency : dependencies_of(role)) visit(dependency, &role);
        under_way_.pop_back();
        finished_.insert(id);
        roles.push_back(std::move(role));
    }

    std::vector<Role> roles;

private:
    Role locate(std::string_view name, const Role* parent) {
        std::string searched;
        for (Role& role : possibilities(name, parent)) {
            if (!name.empty() && is_folder(role.folder)) return std::move(role);
            searched += "\n  " + role.folder;
        }
        const std::string needed_by =
            parent == nullptr ? "" : fmt::format(", which '{}' depends on,", parent->name);
        const bool needs_option =
            places_.playbook_dir.empty() && is_folder(fmt::format("roles/{}", name));
        throw Error(fmt::format("The role '{}'{} was not found.", name, needed_by))
            .explain("Searched:" + searched +
                     (needs_option ? "\n./roles is searched only with `--playbook-dir .`" : ""));
    }

    /// In Ansible's order.
    std::vector<Role> possibilities(std::string_view name, const Role* parent) {
        std::vector<Role> found;
        const auto in_collection = [&](std::string_view collection, std::string_view role) {
            if (const Collection* home = collections_.find(collection)) {
                found.push_back({std::string(name), fmt::format("{}/roles/{}", home->folder, role),
                                 home->name});
            }
        };
        const auto under = [&](const std::string& base) {
            found.push_back({std::string(name), absolute_path(name, base)});
        };

        const auto parts = split_on(name, '.');
        const bool is_path = name.find('/') != std::string_view::npos;
        if (!is_path && parts.size() >= 3) {
            in_collection(fmt::format("{}.{}", parts[0], parts[1]),
                          joined(std::span(parts).subspan(2), "/"));
        } else if (!is_path && parts.size() == 1) {
            if (parent != nullptr) in_collection(parent->collection, name);
            for (const std::string& each : places_.listed_collections) in_collection(each, name);
        }
        // A folder that the user gives is where the shell would find it.
        if (parent == nullptr && (is_path || name == "." || name == "..")) under({});
        if (!places_.playbook_dir.empty()) under(places_.playbook_dir + "/roles");
        for (const std::string& folder : places_.roles_path) under(folder);
        if (parent != nullptr) under(parent_of(parent->folder));
        if (!places_.playbook_dir.empty()) under(places_.playbook_dir);
        if (parent != nullptr || !is_path) under({});
        return found;
    }

    const RolePlaces& places_;
    Collections& collections_;
    std::vector<FileId> under_way_;
    std::set<FileId> finished_;
};

}  // namespace

std::vector<Role> find_role_and_dependencies(std::string_view name_or_folder,
                                             const RolePlaces& places, Collections& collections) {
    RoleWalk walk(places, collections);
    walk.visit(name_or_folder, nullptr);
    return std::move(walk.roles);
}

}  // namespace host
