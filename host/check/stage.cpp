#include "host/check/stage.hpp"

#include <boost/filesystem/operations.hpp>

#include "host/discovery/collections.hpp"
#include "host/discovery/disk.hpp"
#include "host/discovery/words.hpp"
#include "host/support/error.hpp"

namespace host::check {

namespace fs = boost::filesystem;

Stage::Stage(const Subject& subject, const Candidate& plugin)
    : folder_(absolute_path((fs::temp_directory_path() / "plugin-host-check-XXXXXX").string())) {
    if (mkdtemp(folder_.data()) == nullptr) fail_with_errno("Cannot make", folder_);
    for (const Collection& each : subject.collections) {
        if (!is_collection_name(each.name) || each.name == builtin_collection) continue;
        link(each.folder,
             "collections/ansible_collections/" + joined(split_on(each.name, '.'), "/"));
    }
    if (!plugin.collection.empty() && plugin.collection != builtin_collection) return;

    const std::string own = plugin.sidecar_folders().back();
    for (const PluginType& type : pack_types()) {
        const std::string sibling = fmt::format("{}/{}", parent_of(own), type.local_folder);
        if (type == *plugin.type || is_folder(sibling)) {
            link(type == *plugin.type ? own : sibling, std::string(type.local_folder));
        }
    }
}

Stage::~Stage() {
    boost::system::error_code ignored;
    fs::remove_all(folder_, ignored);
}

void Stage::link(const std::string& target, const std::string& name) const {
    const fs::path path = fs::path(folder_) / name;
    fs::create_directories(path.parent_path());
    if (!is_symlink(path)) fs::create_symlink(target, path);
}

}  // namespace host::check
