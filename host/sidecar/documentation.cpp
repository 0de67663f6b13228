#include "host/sidecar/documentation.hpp"

#include "host/discovery/disk.hpp"
#include "host/discovery/python_inspector.hpp"
#include "host/discovery/yaml_files.hpp"
#include "host/sidecar/fragments.hpp"
#include "host/support/files.hpp"
#include "host/value/dict.hpp"
#include "host/value/print.hpp"
#include "host/value/yaml/yaml.hpp"

namespace host {
namespace {

/// A module in another language is documented by its Python namesake. Empty when there is none.
std::string python_source_of(const Candidate& plugin) {
    if (plugin.is_pack()) return {};
    if (plugin.file.ends_with(".py")) return plugin.file;
    const std::string namesake = fmt::format("{}/{}.py", parent_of(plugin.file), plugin.name);
    return is_regular_file(namesake) ? namesake : std::string();
}

std::optional<Sidecar> read_inline(Finder& finder, const std::string& file) {
    if (file.empty() || !finder.options().python) return std::nullopt;
    const Value constants = finder.options().python->read_constants(file);
    if (field_of(constants, "DOCUMENTATION").is_none()) return std::nullopt;
    return make_sidecar(constants, file);
}

size_t indent_of(std::string_view line) { return line.find_first_not_of(' '); }

/// The first `short_description` entry in the text, with the lines that continue it.
std::string_view summary_entry(std::string_view text) {
    const size_t key = text.find("short_description:");
    if (key == std::string_view::npos) return {};
    text.remove_prefix(text.rfind('\n', key) + 1);
    size_t end = text.find('\n');
    while (end < text.size() - 1 &&
           (text[end + 1] == '\n' || indent_of(text.substr(end + 1)) > indent_of(text))) {
        end = text.find('\n', end + 1);
    }
    return text.substr(0, end == std::string_view::npos ? end : end + 1);
}

/// Nothing unless the entry reads the same in Python's source as in the string that holds it.
std::optional<std::string> skim_summary(std::string_view source) {
    const std::string_view entry = summary_entry(source);
    for (const char* special : {"\\", "'''", "\"\"\""}) {
        if (entry.find(special) != std::string_view::npos) return std::nullopt;
    }
    try {
        const Value summary = field_of(read_yaml(entry), "short_description");
        return summary.is_text() ? std::optional(str(summary)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace

std::optional<Sidecar> find_documentation(Finder& finder, const Candidate& plugin) {
    const std::optional<std::string> path = find_sidecar(plugin);
    std::optional<Sidecar> found =
        path ? read_sidecar(*path) : read_inline(finder, python_source_of(plugin));
    if (!found) {
        for (const std::string& folder : plugin.sidecar_folders()) {
            warn_of_wrong_case(fmt::format("{}/{}", folder, plugin.name));
        }
        return found;
    }
    add_fragments(finder, *found);
    if (plugin.type->name == "module") {
        const bool has_action =
            finder.find_quietly(*find_plugin_type("action"), plugin.full_name).has_value();
        found->doc.dict().set("has_action", Value::of_boolean(has_action));
    }
    return found;
}

std::optional<std::string> find_summary(Finder& finder, const Candidate& plugin) {
    if (const auto path = find_sidecar(plugin)) return read_summary(*path);
    const std::string file = python_source_of(plugin);
    const std::string source = file.empty() ? file : read_file(file);
    const size_t start = source.starts_with("DOCUMENTATION") ? 0 : source.find("\nDOCUMENTATION");
    if (start == std::string::npos) return std::nullopt;
    if (auto summary = skim_summary(std::string_view(source).substr(start))) return summary;

    const std::optional<Sidecar> whole = read_inline(finder, file);
    const Value summary = whole ? field_of(whole->doc, "short_description") : Value();
    return summary.is_none() ? std::nullopt : std::optional(str(summary));
}

}  // namespace host
