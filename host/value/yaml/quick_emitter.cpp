#include "host/value/yaml/quick_emitter.hpp"

#include <array>

namespace host {
namespace {

/// A longer key goes on a line of its own, after a question mark.
constexpr size_t longest_key = 128;

/// What a byte means for the scalar that holds it.
enum Trait : uint8_t {
    unusual = 1,  ///< not printable ASCII
    space = 2,
    special_in_flow = 4,
    special_at_start = 8,
};

constexpr std::array<uint8_t, 256> traits_of_byte = [] {
    std::array<uint8_t, 256> traits{};
    for (size_t byte = 0; byte < traits.size(); ++byte) {
        if (byte < ' ' || byte > '~') traits[byte] = unusual;
    }
    traits[' '] = space;
    for (const uint8_t byte : std::string_view(",?[]{}:")) traits[byte] |= special_in_flow;
    for (const uint8_t byte : std::string_view(" #,[]{}&*!|>'\"%@`")) {
        traits[byte] |= special_at_start;
    }
    return traits;
}();

unsigned traits_of(std::string_view text) {
    unsigned traits = 0;
    for (const uint8_t byte : text) traits |= traits_of_byte[byte];
    return traits;
}

bool needs_quotes(std::string_view text, unsigned traits, bool in_flow) {
    if (text.empty() || (traits_of(text.substr(0, 1)) & special_at_start) != 0) return true;
    if (in_flow && (traits & special_in_flow) != 0) return true;
    if (text.starts_with("---") || text.starts_with("...") || text.back() == ':') return true;
    if ((text[0] == '-' || text[0] == '?') && (text.size() == 1 || text[1] == ' ')) return true;
    return (traits & space) != 0 &&
           (text.back() == ' ' || text.find(": ") != text.npos || text.find(" #") != text.npos);
}

}  // namespace

QuickYamlEmitter::QuickYamlEmitter(const YamlStyle& style)
    : step_(static_cast<size_t>(style.indent)),
      width_(static_cast<size_t>(style.width)),
      has_given_up_(style.canonical || style.explicit_start || style.explicit_end ||
                    style.version || !style.tags.empty() || style.line_break != YAML_LN_BREAK) {
    levels_.reserve(8);
}

void QuickYamlEmitter::scalar(const YamlScalar& scalar) {
    const unsigned traits = traits_of(scalar.text);
    if (levels_.empty() || scalar.style != YAML_PLAIN_SCALAR_STYLE || (traits & unusual) != 0) {
        has_given_up_ = true;
        return;
    }
    const bool is_key = levels_.back().at_key();
    const bool is_quoted =
        !scalar.plain_implies_tag || needs_quotes(scalar.text, traits, levels_.back().flow);
    start_part();
    start_word();
    if (is_quoted) {
        write_quoted(scalar.text);
    } else {
        out_ += scalar.text;
    }
    const bool may_need_more_lines =
        is_key ? scalar.text.size() > longest_key : (traits & space) != 0 && column() > width_;
    if (may_need_more_lines || (is_quoted && !scalar.quotes_imply_tag)) has_given_up_ = true;
}

void QuickYamlEmitter::open(Kind kind, const std::string& /*anchor*/, bool flow) {
    if (!levels_.empty()) {
        if (levels_.back().at_key()) has_given_up_ = true;
        flow = flow || levels_.back().flow;
        start_part();
    }
    if (flow) {
        start_word();
        out_ += kind == Kind::dict ? '{' : '[';
        needs_space_ = false;
    }
    levels_.push_back({kind == Kind::dict, flow, indent_of(kind, flow)});
}

void QuickYamlEmitter::close(Kind kind) {
    if (levels_.back().flow) {
        out_ += kind == Kind::dict ? '}' : ']';
        needs_space_ = true;
    }
    levels_.pop_back();
}

std::string QuickYamlEmitter::finish() {
    out_ += '\n';
    return std::string(out_.view());
}

/// For a container that is about to open. The dashes of a key's list stand right below the key.
size_t QuickYamlEmitter::indent_of(Kind kind, bool flow) const {
    if (levels_.empty()) return flow ? step_ : 0;
    const Level& outer = levels_.back();
    return outer.indent + (kind == Kind::list && !flow && outer.is_dict ? 0 : step_);
}

/// Writes what goes before an item, a key or a value.
void QuickYamlEmitter::start_part() {
    Level& level = levels_.back();
    if (level.is_dict && !level.at_key()) {
        out_ += ':';
    } else if (level.flow) {
        if (level.parts > 0) out_ += ',';
        if (column() > width_) move_to(level.indent);
    } else {
        move_to(level.indent);
        if (!level.is_dict) out_ += '-';
        needs_space_ = !level.is_dict;
    }
    ++level.parts;
}

/// Starts a new line, unless this one is still in its margin.
void QuickYamlEmitter::move_to(size_t indent) {
    if (!in_margin_) {
        out_ += '\n';
        line_start_ = out_.size();
    }
    out_.append(indent - column(), ' ');
    needs_space_ = false;
    in_margin_ = true;
}

void QuickYamlEmitter::start_word() {
    if (needs_space_) out_ += ' ';
    needs_space_ = true;
    in_margin_ = false;
}

void QuickYamlEmitter::write_quoted(std::string_view text) {
    out_ += '\'';
    for (const char byte : text) out_.append(byte == '\'' ? 2 : 1, byte);
    out_ += '\'';
}

}  // namespace host
