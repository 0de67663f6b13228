#include "host/ansible/export/sidecars.hpp"

#include "host/discovery/plugin_folder.hpp"
#include "host/sidecar/sidecar.hpp"
#include "host/support/files.hpp"
#include "host/value/compare.hpp"
#include "host/value/dict.hpp"
#include "host/value/print.hpp"
#include "host/value/yaml/yaml.hpp"

namespace host {
namespace {

void supply(const Value& section, std::string_view key, const Value& value) {
    if (field_of(section, key).is_none()) section.dict().set(key, value);
}

/// ansible-doc refuses an option or a return value that has no description.
void describe_entries(const Value& entries) {
    if (!entries.is_dict()) return;
    for (const Pair& entry : entries.dict().pairs()) {
        supply(entry.value, "description", Value::of_text("Undocumented."));
        describe_entries(field_of(entry.value, "suboptions"));
        describe_entries(field_of(entry.value, "contains"));
    }
}

Value in_ansibles_shape(const Sidecar& sidecar, std::string_view name) {
    supply(sidecar.doc, "name", Value::of_text(name));
    supply(sidecar.doc, "short_description", Value::of_text("UNDOCUMENTED"));
    supply(sidecar.doc, "description", Value(field_of(sidecar.doc, "short_description")));
    describe_entries(field_of(sidecar.doc, "options"));
    describe_entries(sidecar.returns);
    Value sections = make_dict({{"DOCUMENTATION", sidecar.doc}});
    if (!sidecar.examples.is_none()) sections.dict().set("EXAMPLES", sidecar.examples);
    if (!sidecar.returns.is_none()) sections.dict().set("RETURN", sidecar.returns);
    return sections;
}

std::string marked(std::string_view yaml) { return fmt::format("{}\n{}", generated_mark, yaml); }

std::string as_yaml(const Value& sections) {
    return write_yaml(sections, make_dict({{"sort_keys", Value::of_boolean(false)},
                                           {"default_flow_style", Value::of_boolean(false)}}));
}

/// One that needs no change keeps its layout and comments.
ExportedFile convert(const Sidecar& sidecar, std::string_view name) {
    const Value sections = in_ansibles_shape(sidecar, name);
    if (equal(sections, read_yaml(read_file(sidecar.file), sidecar.file))) return {sidecar.file};
    return {sidecar.file, marked(as_yaml(sections))};
}

ExportedFile undocumented(const Candidate& plugin) {
    const Sidecar page{
        .doc = make_dict({{"description", Value::of_text("This plugin is undocumented.")}})};
    return {plugin.file, marked(as_yaml(in_ansibles_shape(page, plugin.name)))};
}

}  // namespace

std::map<std::string, ExportedFile> export_sidecars(const std::vector<Candidate>& plugins) {
    std::map<std::string, ExportedFile> own;
    std::map<std::string, ExportedFile> by_alias;
    for (const Candidate& plugin : plugins) {
        const std::optional<std::string> path = find_sidecar(plugin);
        if (!path) continue;
        const Sidecar sidecar = read_sidecar(*path);
        own[plugin.name] = convert(sidecar, plugin.name);
        for (const Value& alias : one_or_many(field_of(sidecar.doc, "aliases"))) {
            by_alias[str(alias)] = {plugin.file,
                                    marked(as_yaml(in_ansibles_shape(sidecar, plugin.name)))};
        }
    }
    for (const Candidate& plugin : plugins) {
        if (own.contains(plugin.name)) continue;
        const auto copy = by_alias.find(plugin.name);
        own[plugin.name] = copy != by_alias.end() ? copy->second : undocumented(plugin);
    }
    return own;
}

}  // namespace host
