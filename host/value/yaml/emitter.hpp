// Lays out YAML, one node at a time.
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

    int indent = 0;
    int width = 0;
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

class YamlEmitter {
public:
    struct Scalar {
        std::string_view text;
        const char* tag;
        bool plain_implies_tag;  ///< without quotes, the text reads back as its type
        bool quotes_imply_tag;
        yaml_scalar_style_t style;
    };

    explicit YamlEmitter(const YamlStyle& style);
    YamlEmitter(const YamlEmitter&) = delete;
    YamlEmitter& operator=(const YamlEmitter&) = delete;

    void scalar(const Scalar& scalar);
    void alias(const std::string& anchor);
    /// `kind` is list or dict, and `anchor` may be empty.
    void open(Kind kind, const std::string& anchor, bool flow);
    void close(Kind kind);
    std::string finish();

private:
    struct Handle : yaml_emitter_t {
        Handle();
        Handle(const Handle&) = delete;
        ~Handle() { yaml_emitter_delete(this); }
    };

    template <class... Parameters, class... Given>
    void emit(int (*make_event)(yaml_event_t*, Parameters...), Given... given);

    const YamlStyle& style_;
    Handle emitter_;
    std::string out_;
};

}  // namespace host
