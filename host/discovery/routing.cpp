#include "host/discovery/routing.hpp"

#include "host/discovery/disk.hpp"
#include "host/discovery/words.hpp"
#include "host/support/files.hpp"
#include "host/value/dict.hpp"
#include "host/value/print.hpp"
#include "host/value/yaml/yaml.hpp"

namespace host {
namespace {

std::string text_in(const Value& mapping, std::string_view key) {
    const Value* value = mapping.dict().find(key);
    return value == nullptr || value->is_none() ? std::string() : str(*value);
}

std::string capitalized(std::string_view word) {
    std::string text(word);
    text[0] = static_cast<char>(std::toupper(text[0]));
    return text;
}

}  // namespace

Routing::Routing(std::string collection, std::string file)
    : collection_(std::move(collection)), file_(std::move(file)) {
    if (!is_regular_file(file_)) return;
    const Value whole = read_yaml(read_file(file_), file_);
    if (!whole.is_none() && !whole.is_dict()) fail("{} must hold a mapping.", file_);
    types_ = mapping_in(whole, "plugin_routing");
}

/// None when the parent is, or lacks the key.
Value Routing::mapping_in(const Value& parent, std::string_view key) const {
    const Value* value = parent.is_dict() ? parent.dict().find(key) : nullptr;
    if (value == nullptr || value->is_none()) return {};
    if (!value->is_dict()) fail("In {}, '{}' must be a mapping.", file_, key);
    return *value;
}

std::string Routing::notice(const Value& entry, std::string_view tense) const {
    std::string text = text_in(entry, "warning_text");
    if (!text.empty()) text += text.ends_with('.') ? " " : ". ";
    text += fmt::format("This feature {} removed from collection '{}'", tense, collection_);
    if (const std::string date = text_in(entry, "removal_date"); !date.empty()) {
        return fmt::format("{} in a release after {}.", text, date);
    }
    const std::string version = text_in(entry, "removal_version");
    return version.empty() ? text + '.' : fmt::format("{} version {}.", text, version);
}

std::optional<Route> Routing::find(const PluginType& type, std::string_view name) const {
    const Value entry = mapping_in(mapping_in(types_, type.folder), name);
    if (entry.is_none()) return std::nullopt;

    const std::string full_name = fmt::format("{}.{}", collection_, name);
    Route route{text_in(entry, "redirect")};
    if (!route.redirect.empty() && split_on(route.redirect, '.').size() < 3) {
        fail("In {}, the redirect of '{}' must be a full name, not '{}'.", file_, full_name,
             route.redirect);
    }
    if (const Value deprecation = mapping_in(entry, "deprecation"); deprecation.is_dict()) {
        route.deprecation = fmt::format("{} \"{}\" has been deprecated. {}", capitalized(type.name),
                                        full_name, notice(deprecation, "will be"));
    }
    if (const Value tombstone = mapping_in(entry, "tombstone"); tombstone.is_dict()) {
        route.tombstone = fmt::format("The '{}' {} plugin has been removed. {}", full_name,
                                      type.name, notice(tombstone, "was"));
    }
    return route;
}

}  // namespace host
