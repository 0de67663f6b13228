#include "host/ansible/collection_name.hpp"

#include <algorithm>

#include "host/discovery/disk.hpp"
#include "host/sidecar/sidecar.hpp"
#include "host/support/files.hpp"
#include "host/value/json/json.hpp"
#include "host/value/yaml/yaml.hpp"

namespace host {
namespace {

std::string name_from(const Value& facts, const std::string& file) {
    const auto part = [&](std::string_view key) {
        const Value& word = field_of(facts, key);
        const auto is_letter = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
        if (!word.is_text() || word.text().empty() ||
            !std::all_of(word.text().begin(), word.text().end(), is_letter)) {
            fail("{} needs a '{}' of letters, digits and underscores", file, key);
        }
        return std::string(word.text());
    };
    const std::string space = part("namespace");
    return space + '.' + part("name");
}

}  // namespace

std::string declared_collection_name(const std::string& folder) {
    if (const std::string file = folder + "/galaxy.yml"; is_regular_file(file)) {
        return name_from(read_yaml(read_file(file), file), file);
    }
    if (const std::string file = folder + "/MANIFEST.json"; is_regular_file(file)) {
        const Value manifest = read_json_variables(make_source(file, read_file(file)));
        return name_from(field_of(manifest, "collection_info"), file);
    }
    return {};
}

std::string collection_name_by_place(const std::string& folder) {
    const std::string space = parent_of(folder);
    if (file_name_of(parent_of(space)) != "ansible_collections") return {};
    return fmt::format("{}.{}", file_name_of(space), file_name_of(folder));
}

}  // namespace host
