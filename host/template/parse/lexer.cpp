#include "host/template/parse/lexer.hpp"

#include <unictype.h>

#include "host/template/parse/literals.hpp"
#include "host/value/text/unicode.hpp"

namespace host::parsing {
namespace {

using Type = Token::Type;
constexpr size_t nowhere = std::string_view::npos;

enum class Tag : uint8_t { none, variable, block, comment, line_statement, line_comment };

/// The opening of a tag.
struct Opening {
    Tag tag = Tag::none;
    size_t start = 0;
    size_t inside = 0;  ///< past the delimiter and its sign
    char sign = 0;      ///< '-', '+' or none
};

class Lexer {
public:
    Lexer(const TemplateText& source, const Dialect& dialect, bool literal_backslashes)
        : source_(source),
          dialect_(dialect),
          text_(source.text()),
          literal_backslashes_(literal_backslashes) {}

    std::vector<Token> read_template(size_t start) {
        at_ = start;
        if (!dialect_.keep_trailing_newline && text_.size() > start && text_.ends_with('\n')) {
            text_.remove_suffix(1);
        }
        for (Opening opening = next_opening(); opening.tag != Tag::none; opening = next_opening()) {
            add_text_before(opening);
            read_tag(opening);
        }
        add_text(text_.size());
        return finish();
    }

    std::vector<Token> read_expression() {
        read_inside({});
        return finish();
    }

private:
    std::vector<Token> finish() {
        at_ = text_.size();
        add(Type::end, 0);
        return std::move(tokens_);
    }

    void add(Type type, size_t size, Value value = {}) {
        tokens_.push_back(
            {type, static_cast<uint32_t>(at_), text_.substr(at_, size), std::move(value)});
        at_ += size;
    }

    bool is_at(size_t at, std::string_view word) const {
        return !word.empty() && at <= text_.size() && text_.substr(at).starts_with(word);
    }
    bool starts_line(size_t at) const { return at == 0 || text_[at - 1] == '\n'; }

    size_t skip_space(size_t at) const {
        while (at < text_.size() && is_space(character_at(text_, at))) {
            at = character_end(text_, at);
        }
        return at;
    }

    /// Where the white space that leads up to `end` begins.
    size_t skip_space_back(size_t end) const {
        size_t kept = at_;
        for (size_t at = at_; at < end;) {
            const bool blank = is_space(character_at(text_, at));
            at = character_end(text_, at);
            if (!blank) kept = at;
        }
        return std::min(kept, end);
    }

    // ---- Outside tags

    Opening opening(Tag tag, size_t start, size_t inside) const {
        const bool signed_tag = is_at(inside, "-") || is_at(inside, "+");
        return {tag, start, inside + (signed_tag ? 1 : 0), signed_tag ? text_[inside] : '\0'};
    }

    /// The longest delimiter wins.
    Opening opening_at(size_t at) const {
        Opening found;
        size_t longest = 0;
        const auto consider = [&](Tag tag, const std::string& delimiter, size_t position) {
            if (delimiter.size() <= longest || !is_at(position, delimiter)) return;
            longest = delimiter.size();
            found = opening(tag, at, position + longest);
        };
        consider(Tag::variable, dialect_.variable_start, at);
        consider(Tag::block, dialect_.block_start, at);
        consider(Tag::comment, dialect_.comment_start, at);
        if (has_line_syntax() && (at == 0 || (text_[at - 1] != ' ' && text_[at - 1] != '\t'))) {
            const size_t word = text_.find_first_not_of(" \t\v", at);
            if (starts_line(at))
                consider(Tag::line_statement, dialect_.line_statement_prefix, word);
            consider(Tag::line_comment, dialect_.line_comment_prefix, word);
        }
        return found;
    }

    bool has_line_syntax() const {
        return !dialect_.line_statement_prefix.empty() || !dialect_.line_comment_prefix.empty();
    }

    Opening next_opening() const {
        const char variable = dialect_.variable_start[0];
        const char block = dialect_.block_start[0];
        const char comment = dialect_.comment_start[0];
        const bool anywhere = has_line_syntax();
        for (size_t at = at_; at < text_.size(); ++at) {
            const char c = text_[at];
            if (c != variable && c != block && c != comment && !anywhere) continue;
            if (const Opening found = opening_at(at); found.tag != Tag::none) return found;
        }
        return {};
    }

    void add_text(size_t end) {
        if (end == at_) return;
        const std::string_view text = text_.substr(at_, end - at_);
        add(Type::text, text.size(), Value::of_text(with_newlines(text, dialect_.newline)));
    }

    void add_text_before(const Opening& opening) {
        size_t end = opening.start;
        if (opening.sign == '-') {
            end = skip_space_back(end);
        } else if (opening.sign != '+' && dialect_.lstrip_blocks && opening.tag != Tag::variable) {
            const size_t line = at_ + (text_.substr(at_, end - at_).rfind('\n') + 1);
            if (starts_line(line) && skip_space(line) >= end) end = line;
        }
        add_text(end);
        at_ = opening.start;
    }

    // ---- Tags

    /// Past a block's or a comment's closing delimiter and the space it removes, or `nowhere`.
    size_t past_closing(size_t at, const std::string& delimiter) const {
        if (is_at(at, "+") && is_at(at + 1, delimiter)) return at + 1 + delimiter.size();
        if (is_at(at, "-") && is_at(at + 1, delimiter))
            return skip_space(at + 1 + delimiter.size());
        if (!is_at(at, delimiter)) return nowhere;
        at += delimiter.size();
        return at + (dialect_.trim_blocks && is_at(at, "\n") ? 1 : 0);
    }

    /// The same for a delimiter that takes no '+' and trims no line break.
    size_t past_plain_closing(size_t at, const std::string& delimiter) const {
        if (is_at(at, "-") && is_at(at + 1, delimiter))
            return skip_space(at + 1 + delimiter.size());
        return is_at(at, delimiter) ? at + delimiter.size() : nowhere;
    }

    /// A line statement takes the blank lines that follow it.
    size_t past_line_end(size_t at) const {
        const size_t end = skip_space(at);
        if (end == text_.size()) return end;
        const size_t line_feed = text_.substr(at, end - at).rfind('\n');
        return line_feed == nowhere ? nowhere : at + line_feed + 1;
    }

    size_t past_tag_end(Tag tag) const {
        switch (tag) {
            case Tag::variable: return past_plain_closing(at_, dialect_.variable_end);
            case Tag::block: return past_closing(at_, dialect_.block_end);
            case Tag::line_statement: return past_line_end(at_);
            default: return at_ == text_.size() ? at_ : nowhere;
        }
    }

    /// Where a tag's closing delimiter must be, if the tag holds only `word`.
    size_t past_lone_word(const Opening& opening, std::string_view word) const {
        const size_t at = skip_space(opening.inside);
        return is_at(at, word) ? skip_space(at + word.size()) : text_.size();
    }

    void read_tag(const Opening& opening) {
        if (opening.tag == Tag::comment) return skip_comment(opening);
        if (opening.tag == Tag::line_comment) {
            at_ = std::min(text_.find('\n', opening.inside), text_.size());
            return;
        }
        if (opening.tag == Tag::block && read_raw(opening)) return;
        const bool is_variable = opening.tag == Tag::variable;
        add(is_variable ? Type::variable_start : Type::block_start, opening.inside - at_);
        add(is_variable ? Type::variable_end : Type::block_end, read_inside(opening));
    }

    void skip_comment(const Opening& opening) {
        const size_t close = text_.find(dialect_.comment_end, opening.inside);
        if (close == nowhere) source_.refuse(opening.start, "this comment is never closed");
        const size_t signed_end =
            close > opening.inside ? past_closing(close - 1, dialect_.comment_end) : nowhere;
        at_ = signed_end != nowhere ? signed_end : past_closing(close, dialect_.comment_end);
    }

    bool read_raw(const Opening& raw) {
        const size_t content = past_plain_closing(past_lone_word(raw, "raw"), dialect_.block_end);
        if (content == nowhere) return false;
        at_ = content;
        const std::string& delimiter = dialect_.block_start;
        for (size_t at = text_.find(delimiter, at_); at != nowhere;
             at = text_.find(delimiter, at + 1)) {
            const Opening closer = opening(Tag::block, at, at + delimiter.size());
            const size_t end = past_closing(past_lone_word(closer, "endraw"), dialect_.block_end);
            if (end == nowhere) continue;
            add_text_before(closer);
            at_ = end;
            return true;
        }
        source_.refuse(raw.start, "this raw block has no endraw");
    }

    // ---- Inside tags

    /// Stops at the tag's closing delimiter, and gives its size.
    size_t read_inside(const Opening& opening) {
        const bool literal =
            literal_backslashes_ && (opening.tag == Tag::variable || opening.tag == Tag::none);
        for (;;) {
            const size_t end = brackets_.empty() ? past_tag_end(opening.tag) : nowhere;
            if (end != nowhere) return end - at_;
            if (at_ == text_.size()) {
                const size_t open = brackets_.empty() ? opening.start : brackets_.back();
                source_.refuse(open, brackets_.empty() ? "this tag is never closed"
                                                       : "this bracket is never closed");
            }
            if (const size_t word = skip_space(at_); word > at_) {
                at_ = word;
            } else if (!read_literal(literal) && !read_name()) {
                read_symbol();
            }
        }
    }

    bool read_literal(bool literal_backslashes) {
        const std::string_view rest = text_.substr(at_);
        const bool is_number = rest[0] >= '0' && rest[0] <= '9';
        if (!is_number && rest[0] != '"' && rest[0] != '\'') return false;
        try {
            auto [size, value] = is_number
                                     ? read_number(rest, at_ > 0 && text_[at_ - 1] == '.')
                                     : read_string(rest, dialect_.newline, literal_backslashes);
            add(is_number ? Type::number : Type::string, size, std::move(value));
        } catch (const Error& error) {
            source_.refuse(at_, error.what());
        }
        return true;
    }

    bool read_name() {
        const char32_t first = character_at(text_, at_);
        if (first != '_' && !uc_is_property_xid_start(first)) return false;
        size_t end = at_;
        while (end < text_.size() && uc_is_property_xid_continue(character_at(text_, end))) {
            end = character_end(text_, end);
        }
        add(Type::name, end - at_);
        return true;
    }

    void read_symbol() {
        for (const std::string_view pair : {"//", "**", "==", "!=", ">=", "<="}) {
            if (is_at(at_, pair)) return add(Type::symbol, 2);
        }
        constexpr std::string_view symbols = "([{)]}+-/*%~><=.:|,;";
        constexpr size_t bracket_kinds = 3;
        const size_t symbol = symbols.find(text_[at_]);
        if (symbol < bracket_kinds) {
            brackets_.push_back(at_);
        } else if (symbol < 2 * bracket_kinds && !brackets_.empty()) {
            const char expected = symbols[symbols.find(text_[brackets_.back()]) + bracket_kinds];
            if (text_[at_] != expected) {
                source_.refuse(at_, fmt::format("expected '{}', not '{}'", expected, text_[at_]));
            }
            brackets_.pop_back();
        } else if (symbol < 2 * bracket_kinds || symbol == nowhere) {
            source_.refuse(at_, fmt::format("unexpected '{}'",
                                            text_.substr(at_, character_end(text_, at_) - at_)));
        }
        add(Type::symbol, 1);
    }

    const TemplateText& source_;
    const Dialect& dialect_;
    std::string_view text_;
    bool literal_backslashes_;
    size_t at_ = 0;
    std::vector<size_t> brackets_;  ///< offsets of those still open
    std::vector<Token> tokens_;
};

}  // namespace

std::vector<Token> lex_template(const TemplateText& source, size_t start, const Dialect& dialect,
                                bool literal_backslashes) {
    return Lexer(source, dialect, literal_backslashes).read_template(start);
}

std::vector<Token> lex_expression(const TemplateText& source, bool literal_backslashes) {
    const Dialect dialect;
    return Lexer(source, dialect, literal_backslashes).read_expression();
}

}  // namespace host::parsing
