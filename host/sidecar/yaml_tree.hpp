// A sidecar's YAML, read with yaml-cpp. What that library would misread in silence is refused.
#pragma once

#include <optional>

#include "host/support/source.hpp"
#include "host/value/value.hpp"

namespace host {

inline constexpr size_t sidecar_size_limit = size_t{1} << 20U;

/// The one document, with YAML 1.1's scalars and merges. Keys are text. Errors have a place.
Value read_sidecar_yaml(const Source& source);

/// One text field at the top of the document or of its DOCUMENTATION. Reads no further than that.
std::optional<std::string> peek_sidecar_field(const Source& source, std::string_view key);

}  // namespace host
