#include "host/lint/layout.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <system_error>

#include "host/discovery/disk.hpp"
#include "host/discovery/words.hpp"
#include "host/discovery/yaml_files.hpp"

namespace host::lint {
namespace {

/// What the folders above a file say of it.
enum class Area : uint8_t { plain, variables, templates };

Area area_within(std::string_view folder, Area outer) {
    if (outer == Area::templates || folder == "templates") return Area::templates;
    return is_among(folder, {"group_vars", "host_vars"}) ? Area::variables : outer;
}

std::string ending_of(const std::string& file) {
    return boost::to_lower_copy(std::string(file_name_of(file).substr(stem_of(file).size())));
}

Content content_of(const std::string& file, Area area) {
    if (area == Area::templates) return Content::template_file;
    if (area == Area::variables && is_among(ending_of(file), {"", ".json"})) return Content::yaml;
    return content_by_ending(file);
}

/// Holds things that Ansible never renders.
bool is_passed_over(std::string_view name) {
    return name.ends_with("_plugins") ||
           is_among(name, {"files", "library", "plugins", "module_utils", "collections",
                           "changelogs", "docs", "meta", "galaxy.yml"});
}

/// Follows no link to a folder, so it cannot go round in a circle.
void gather(const std::string& folder, Area area, std::initializer_list<std::string_view> left_out,
            std::vector<File>& files) {
    const FolderContent content =
        read_folder(folder, area == Area::templates ? Hidden::kept : Hidden::left_out);
    if (content.error != 0) {
        fail("Cannot read {}: {}", folder, std::generic_category().message(content.error));
    }
    for (const FolderEntry& entry : content.entries) {
        if (area != Area::templates && is_passed_over(entry.name)) continue;
        std::string path = absolute_path(entry.name, folder);
        if (!entry.is_folder) {
            const Content found = content_of(path, area);
            if (found != Content::other && is_regular_file(path)) {
                files.push_back({std::move(path), found});
            }
        } else if (!is_among(entry.name, left_out) && !entry.is_link) {
            gather(path, area_within(entry.name, area), {}, files);
        }
    }
}

}  // namespace

Content content_by_ending(const std::string& file) {
    const std::string ending = ending_of(file);
    if (is_among(ending, {".j2", ".jinja", ".jinja2"})) return Content::template_file;
    return is_among(ending, {".yml", ".yaml"}) ? Content::yaml : Content::other;
}

File named_file(const std::string& path) {
    const std::string folder = parent_of(path);
    const std::string role = role_around(path);
    const size_t top = parent_of(role.empty() ? folder : role).size();
    Area area = Area::plain;
    for (const std::string_view name : split_on(std::string_view(folder).substr(top), '/')) {
        area = area_within(name, area);
    }
    return {path, content_of(path, area) == Content::yaml ? Content::yaml : Content::template_file};
}

std::vector<File> files_in_folder(const std::string& folder) {
    std::vector<File> files;
    gather(folder, area_within(file_name_of(folder), Area::plain), {}, files);
    return files;
}

std::vector<File> files_in_role(const std::string& folder) {
    std::vector<File> files;
    gather(folder, Area::plain, {"molecule", "tests"}, files);
    return files;
}

std::string role_around(const std::string& file) {
    for (std::string folder = parent_of(file); folder != "/"; folder = parent_of(folder)) {
        if (file_name_of(parent_of(folder)) == "roles" || yaml_file_at(folder + "/tasks/main")) {
            return folder;
        }
    }
    return {};
}

}  // namespace host::lint
