// libyaml's parser, one event at a time.
#pragma once

#include <yaml.h>

#include "host/value/yaml/yaml.hpp"

namespace host {

class YamlEvents {
public:
    /// `source` is null for text that is no file's, or else it owns `text`.
    YamlEvents(std::string_view text, std::string_view file, const Source* source);
    YamlEvents(const YamlEvents&) = delete;
    YamlEvents& operator=(const YamlEvents&) = delete;
    ~YamlEvents();

    /// Moves on to the next event, which ends the life of every view of this one.
    yaml_event_type_t next() {
        yaml_event_delete(&event_);
        if (yaml_parser_parse(&parser_, &event_) == 0) refuse_syntax();
        return event_.type;
    }

    yaml_event_type_t type() const { return event_.type; }
    Mark mark() const { return mark_of(event_.start_mark); }
    /// Of a node or an alias; empty when it has none.
    std::string_view anchor() const { return view(event_.data.scalar.anchor); }
    /// Of a node; empty when it has none.
    std::string_view tag() const { return view(event_.data.scalar.tag); }
    /// Of a scalar.
    std::string_view text() const {
        return {reinterpret_cast<const char*>(event_.data.scalar.value), event_.data.scalar.length};
    }
    bool is_plain() const { return event_.data.scalar.style == YAML_PLAIN_SCALAR_STYLE; }

    /// Throws `problem`, with its place and what help there is.
    [[noreturn]] void refuse(Mark mark, Error problem) const;

private:
    static std::string_view view(const yaml_char_t* text) {
        return text == nullptr ? "" : reinterpret_cast<const char*>(text);
    }
    static Mark mark_of(const yaml_mark_t& mark) {
        return {static_cast<uint32_t>(mark.line + 1), static_cast<uint32_t>(mark.column + 1)};
    }
    Source as_source() const;
    [[noreturn]] void refuse_syntax() const;

    std::string_view text_;
    std::string_view file_;
    const Source* source_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
};

}  // namespace host
