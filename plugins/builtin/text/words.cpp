// title, wordcount and wordwrap.
#include <functional>

#include "plugins/builtin/common/text_buffer.hpp"
#include "plugins/builtin/text/filters.hpp"
#include "plugins/builtin/text/letters.hpp"

namespace builtin {
namespace {

bool is_among(char32_t code, const CharacterSet& set) {
    return code < 0x80 && set.has(static_cast<char>(code));
}

constexpr CharacterSet before_word("-({[<");
constexpr CharacterSet before_dash("!\"'&.,?");

bool precedes_word(char32_t code) { return is_space(code) || is_among(code, before_word); }

template <char (*change)(char)>
void append_in_case(TextBuffer& out, std::string_view text, const char* method) {
    if (is_ascii(text)) {
        for (const char c : text) out += change(c);
    } else {
        out += call_method(text, method).to_string();
    }
}

/// Lines break only at white space that is ASCII, so a no-break space holds.
bool is_gap(char32_t code) { return code == ' ' || (code >= '\t' && code <= '\r'); }
bool is_hyphen(char32_t code) { return code == '-'; }
bool is_letter(char32_t code) { return is_word_character(code) && uc_decimal_value(code) < 0; }

/// Breaks one paragraph into lines as Python's textwrap does. A chunk is a gap, a dash, or a word
/// up to a place where it may break.
class Wrapper {
public:
    struct Rules {
        size_t width;
        bool breaks_long_words;
        bool breaks_long_words_on_hyphens;
        bool breaks_on_hyphens;  ///< Python asks for `true` itself here, and not for any true value
    };

    Wrapper(std::string_view paragraph, const Rules& rules) : text_(paragraph), rules_(rules) {}

    /// Appends at least one line, even if it is empty.
    void wrap(std::vector<Value>& lines) {
        const size_t before = lines.size();
        while (at_ < text_.size()) {
            if (lines.size() > before && is_blank(at_, chunk_end())) at_ = chunk_end();
            const size_t start = at_;
            const size_t end = fill_line();
            if (end > start) lines.emplace_back(text_.between(start, end));
        }
        if (lines.size() == before) lines.emplace_back("");
    }

private:
    /// Gives where the line ends, less a last chunk that is blank.
    size_t fill_line() {
        const size_t start = at_;
        size_t last_chunk = at_;
        while (at_ < text_.size() && chunk_end() - start <= rules_.width) {
            last_chunk = std::exchange(at_, chunk_end());
        }
        if (at_ < text_.size() && chunk_end() - at_ > rules_.width) {
            if (rules_.breaks_long_words) {
                last_chunk = std::exchange(at_, break_in_word(start + rules_.width));
            } else if (at_ == start) {
                at_ = chunk_end();
            }
        }
        return is_blank(last_chunk, at_) ? last_chunk : at_;
    }

    size_t break_in_word(size_t limit) const {
        if (!rules_.breaks_long_words_on_hyphens) return limit;
        size_t end = limit;
        while (end > at_ && text_[end - 1] != '-') --end;
        for (size_t i = at_; i < end; ++i) {
            if (text_[i] != '-') return end;
        }
        return limit;
    }

    bool is_blank(size_t start, size_t end) const {
        while (start < end && is_space(text_[start])) ++start;
        return start == end;
    }

    /// Where a dash such as the one in "wait--no" ends, or 0 if none starts here.
    size_t dash_end(size_t at) const {
        if (text_[at] != '-') return 0;
        const char32_t before = text_[at - 1];
        if (!(is_word_character(before) || is_among(before, before_dash))) return 0;
        const size_t end = text_.skip(at, is_hyphen);
        return end - at >= 2 && is_word_character(text_[end]) ? end : 0;
    }

    /// A hyphen with two letters on each side, which may have a hyphen between them.
    bool joins_words(size_t at) const {
        const auto letter = [&](size_t index) { return is_letter(text_[index]); };
        return text_[at] == '-' && letter(at - 1) &&
               letter(text_[at - 2] == '-' ? at - 3 : at - 2) && letter(at + 1) &&
               letter(text_[at + 2] == '-' ? at + 3 : at + 2);
    }

    size_t find_chunk_end() const {
        if (is_gap(text_[at_])) return text_.skip(at_, is_gap);
        if (!rules_.breaks_on_hyphens) return text_.skip(at_, std::not_fn(is_gap));
        if (const size_t end = dash_end(at_)) return end;
        size_t end = at_ + 1;
        for (; end < text_.size() && !is_gap(text_[end]) && dash_end(end) == 0; ++end) {
            if (joins_words(end)) return end + 1;
        }
        return end;
    }

    size_t chunk_end() {
        if (chunk_end_ <= at_) chunk_end_ = find_chunk_end();
        return chunk_end_;
    }

    Letters text_;
    Rules rules_;
    size_t at_ = 0;
    size_t chunk_end_ = 0;  ///< what is left of a broken word stays one chunk
};

}  // namespace

Value title(const Printed& input) {
    const Letters text(input.text());
    TextBuffer result;
    for (size_t at = 0; at < text.size();) {
        const size_t start = text.skip(at, precedes_word);
        const size_t end = text.skip(start, std::not_fn(precedes_word));
        const size_t second = std::min(start + 1, end);
        result += text.between(at, start);
        append_in_case<ascii_upper>(result, text.between(start, second), "upper");
        append_in_case<ascii_lower>(result, text.between(second, end), "lower");
        at = end;
    }
    return result.value();
}

size_t wordcount(const Printed& input) {
    const Letters text(input.text());
    size_t count = 0;
    bool in_word = false;
    for (size_t at = 0; at < text.size(); ++at) {
        const bool was_in_word = std::exchange(in_word, is_word_character(text[at]));
        if (in_word && !was_in_word) ++count;
    }
    return count;
}

Value wordwrap(const Text& text, int64_t width, Truthy break_long_words,
               const std::optional<Text>& wrapstring, const Value& break_on_hyphens) {
    const Wrapper::Rules rules{static_cast<size_t>(width), break_long_words,
                               break_on_hyphens.truth(),
                               break_on_hyphens.operate(PH_IS, true).truth()};
    std::vector<Value> lines;
    for (const Value& paragraph : call_method(text.value, "splitlines").items()) {
        if (width <= 0) throw Error("width must be greater than 0");
        Wrapper(paragraph.text(), rules).wrap(lines);
    }
    return call_method(wrapstring ? wrapstring->value : "\n", "join", {Value::list(lines)});
}

}  // namespace builtin
