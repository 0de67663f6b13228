// Lays out everyday YAML several times as fast as libyaml does, to the same bytes. It gives up on
// a document that needs more than ASCII scalars of one line each.
#pragma once

#include "host/support/text_buffer.hpp"
#include "host/value/yaml/style.hpp"

namespace host {

/// Takes the same calls as YamlEmitter, for a value that needs no anchor.
class QuickYamlEmitter {
public:
    explicit QuickYamlEmitter(const YamlStyle& style);

    void scalar(const YamlScalar& scalar);
    void alias(const std::string& /*anchor*/) { has_given_up_ = true; }
    void open(Kind kind, const std::string& anchor, bool flow);
    void close(Kind kind);
    std::string finish();

    /// If so, what it has written is of no use.
    bool has_given_up() const { return has_given_up_; }

private:
    /// A list or a dict that is open.
    struct Level {
        bool at_key() const { return is_dict && parts % 2 == 0; }

        bool is_dict;
        bool flow;
        size_t indent;
        size_t parts = 0;  ///< the items, or the keys and values, that were started
    };

    size_t column() const { return out_.size() - line_start_; }
    size_t indent_of(Kind kind, bool flow) const;
    void start_part();
    void move_to(size_t indent);
    void start_word();
    void write_quoted(std::string_view text);

    size_t step_;
    size_t width_;
    bool has_given_up_;
    std::vector<Level> levels_;
    TextBuffer out_;
    size_t line_start_ = 0;
    bool needs_space_ = false;
    bool in_margin_ = true;  ///< the line holds only spaces and the dashes of lists
};

}  // namespace host
