// A plugin's documentation, and the file beside the plugin that holds it.
#pragma once

#include <optional>

#include "host/discovery/candidate.hpp"
#include "host/support/source.hpp"
#include "host/value/value.hpp"

namespace host {

/// Sections keep Ansible's shape, so that no key is lost on the way to --json.
struct Sidecar {
    std::string file;
    Value doc;       ///< a dict, in which each of `options` is a dict
    Value examples;  ///< text or none
    Value returns;   ///< a dict of dicts, or none
    Value metadata;  ///< a Python file's ANSIBLE_METADATA, or none
};

// The functions here throw an Error that names the file and the cause.

/// From a dict in either shape. DOCUMENTATION and RETURN may be YAML text, as in a Python file.
Sidecar make_sidecar(const Value& sections, const std::string& file);
Sidecar parse_sidecar(const Source& source);
Sidecar read_sidecar(const std::string& path);
/// Its `short_description`, for much less than the price of read_sidecar.
std::string read_summary(const std::string& path);

/// The path of NAME.yml or NAME.yaml, if there is one.
std::optional<std::string> find_sidecar(const Candidate& plugin);

/// A copy that says, as Ansible does, whose each version is, at any depth.
Value with_version_owner(const Value& section, const Value& collection);

/// None when `section` is no dict, or lacks the key.
const Value& field_of(const Value& section, std::string_view key);
/// A list's items, or any other value but none alone: many keys take either.
std::span<const Value> one_or_many(const Value& value);

}  // namespace host
