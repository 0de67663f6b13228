// What the YAML writer tells an emitter: how to lay the document out, and each scalar in it.
#pragma once

#include <yaml.h>

#include <optional>
#include <vector>

#include "host/value/value.hpp"

namespace host {

/// The keywords of the to_yaml filter.
struct YamlStyle {
    /// `options` is a dict, or none.
    explicit YamlStyle(const Value& options);

    int indent = 2;
    int width = 80;
    std::optional<bool> flow;  ///< with none, a container of plain scalars is written inline
    bool has_scalar_style = false;
    yaml_scalar_style_t scalar_style = YAML_PLAIN_SCALAR_STYLE;
    yaml_break_t line_break = YAML_LN_BREAK;
    bool sort_keys = true;
    bool canonical = false;
    bool explicit_start = false;
    bool explicit_end = false;
    std::optional<yaml_version_directive_t> version;
    std::vector<std::pair<std::string, std::string>> tags;  ///< handle and prefix
};

struct YamlScalar {
    std::string_view text;
    const char* tag;
    bool plain_implies_tag;  ///< without quotes, the text reads back as its type
    bool quotes_imply_tag;
    yaml_scalar_style_t style;
};

}  // namespace host
