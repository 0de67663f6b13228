#include "host/sidecar/sidecar.hpp"

#include <boost/filesystem/operations.hpp>

#include "host/discovery/disk.hpp"
#include "host/discovery/words.hpp"
#include "host/sidecar/yaml_tree.hpp"
#include "host/support/files.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"
#include "host/value/yaml/yaml.hpp"

namespace host {
namespace {

namespace fs = boost::filesystem;

template <class Read>
auto blaming(const std::string& file, Read read) {
    try {
        return read();
    } catch (Error& error) {
        if (!error.is_blamed()) error.blame(fmt::format("The documentation in {} is broken", file));
        throw;
    }
}

Source load(const std::string& path) {
    boost::system::error_code unknown;
    if (fs::file_size(path, unknown) > sidecar_size_limit && !unknown) {
        fail("it is larger than {} MiB", sidecar_size_limit >> 20U);
    }
    return {path, with_line_feeds(read_file(path))};  // yaml-cpp takes no lone CR for a line end
}

/// Options and return values are both a mapping of mappings, and both nest.
void require_entries(const Value& entries, std::string_view section) {
    if (entries.is_none()) return;
    if (!entries.is_dict()) fail("'{}' must be a mapping, not {}", section, type_name(entries));
    for (const auto& [name, entry] : entries.dict().pairs()) {
        if (!entry.is_dict()) {
            fail("'{}' in '{}' must be a mapping, not {}", str(name), section, type_name(entry));
        }
        for (const char* nested : {"suboptions", "contains"}) {
            require_entries(field_of(entry, nested), nested);
        }
    }
}

Value as_structure(const Value& section, const std::string& file) {
    return section.is_text() ? read_yaml(section.text(), file) : section;
}

Value as_examples(const Value& section) {
    if (section.is_none() || section.is_text()) return section;
    std::string text;
    for (const Value& example : one_or_many(section)) {
        text += example.is_container() ? write_yaml(example) : str(example);
        if (!text.ends_with('\n')) text += '\n';
    }
    return Value::of_text(text);
}

Sidecar gather(const Value& sections, const std::string& file) {
    if (!sections.is_dict()) fail("it must be a mapping, not {}", type_name(sections));
    Sidecar sidecar{file, make_dict()};
    const bool is_flat = sections.dict().find("DOCUMENTATION") == nullptr;
    for (const auto& [key, value] : sections.dict().pairs()) {
        const std::string name = str(key);
        if (name == "DOCUMENTATION") {
            sidecar.doc = as_structure(value, file);
        } else if (name == "EXAMPLES" || name == "examples") {
            sidecar.examples = as_examples(value);
        } else if (name == "RETURN" || name == "return" || name == "returns") {
            sidecar.returns = name == "RETURN" ? as_structure(value, file) : value;
        } else if (name == "ANSIBLE_METADATA") {
            sidecar.metadata = value;
        } else if (is_flat) {
            sidecar.doc.dict().set(key, value);
        }
    }
    if (!sidecar.doc.is_dict()) {
        fail("'DOCUMENTATION' must be a mapping, not {}", type_name(sidecar.doc));
    }
    const auto has = [&](std::string_view key) { return !field_of(sidecar.doc, key).is_none(); };
    if (is_flat && !has("name") && !has("short_description") && !has("description")) {
        fail("it has neither 'DOCUMENTATION' nor 'name' at its top");
    }
    // A plugin has one result, so its name may be left out.
    if (sidecar.returns.is_text()) sidecar.returns = make_dict({{"description", sidecar.returns}});
    if (field_of(sidecar.returns, "description").is_text() ||
        field_of(sidecar.returns, "type").is_text()) {
        sidecar.returns = make_dict({{"_value", sidecar.returns}});
    }
    require_entries(field_of(sidecar.doc, "options"), "options");
    require_entries(sidecar.returns, "RETURN");
    return sidecar;
}

}  // namespace

Sidecar make_sidecar(const Value& sections, const std::string& file) {
    return blaming(file, [&] { return gather(sections, file); });
}

Sidecar parse_sidecar(const Source& source) {
    return blaming(source.file, [&] { return gather(read_sidecar_yaml(source), source.file); });
}

Sidecar read_sidecar(const std::string& path) {
    return blaming(path, [&] { return parse_sidecar(load(path)); });
}

std::string read_summary(const std::string& path) {
    return blaming(path, [&] {
        const Source source = load(path);
        if (auto summary = peek_sidecar_field(source, "short_description")) return *summary;
        const Sidecar sidecar = parse_sidecar(source);
        const auto summary = one_or_many(field_of(sidecar.doc, "short_description"));
        return summary.empty() ? std::string() : str(summary.front());
    });
}

std::optional<std::string> find_sidecar(const Candidate& plugin) {
    for (const std::string& folder : plugin.sidecar_folders()) {
        for (const char* extension : {"yml", "yaml"}) {
            std::string path = fmt::format("{}/{}.{}", folder, plugin.name, extension);
            if (is_regular_file(path)) return path;
        }
    }
    return std::nullopt;
}

Value with_version_owner(const Value& section, const Value& collection) {
    if (section.is_list()) {
        std::vector<Value> items;
        for (const Value& item : section.list().items())
            items.push_back(with_version_owner(item, collection));
        return make_list(std::move(items));
    }
    if (!section.is_dict()) return section;
    Value copy = make_dict();
    for (const auto& [key, value] : section.dict().pairs()) {
        const bool is_data = str(key) == "sample" || str(key) == "choices" || str(key) == "default";
        copy.dict().set(key, is_data ? value : with_version_owner(value, collection));
    }
    const Value& version = field_of(section, "version_added");
    if (!version.is_none() && !version.is_dict() &&
        field_of(section, "version_added_collection").is_none())
        copy.dict().set("version_added_collection", collection);
    for (const char* key : {"removed_in", "removed_at_date"}) {
        if (!field_of(section, key).is_none())
            copy.dict().set("removed_from_collection", collection);
    }
    return copy;
}

const Value& field_of(const Value& section, std::string_view key) {
    static const Value none;
    const Value* found = section.is_dict() ? section.dict().find(key) : nullptr;
    return found == nullptr ? none : *found;
}

std::span<const Value> one_or_many(const Value& value) {
    return value.is_list() ? value.list().items() : std::span(&value, value.is_none() ? 0 : 1);
}

}  // namespace host
