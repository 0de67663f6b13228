// indent, truncate and comment.
#include "plugins/builtin/common/numerals.hpp"
#include "plugins/builtin/common/text_buffer.hpp"
#include "plugins/builtin/text/filters.hpp"
#include "plugins/builtin/text/letters.hpp"

namespace builtin {
namespace {

using plugin_host::as;

Value text_like(const Value& model, std::string_view text) {
    return model.variant() == PH_MARKUP ? Value::markup(text) : Value(text);
}

struct CommentStyle {
    std::string_view name, beginning, decoration, end;
};

const CommentStyle& comment_style(std::string_view name) {
    static constexpr CommentStyle styles[] = {
        {"plain", "", "# ", ""},        {"erlang", "", "% ", ""},      {"c", "", "// ", ""},
        {"cblock", "/*", " * ", " */"}, {"xml", "<!--", " - ", "-->"},
    };
    for (const CommentStyle& style : styles) {
        if (style.name == name) return style;
    }
    throw Error("style must be plain, erlang, c, cblock or xml, not " + Value(name).repr());
}

std::string repeated(const std::string& text, int64_t count) {
    return Value(text).operate(PH_MULTIPLY, count).to_string();
}

/// With each kind of line break turned into a line feed.
Value with_line_feeds(const Value& text) {
    static constexpr CharacterSet may_start_break("\r\v\f\x1c\x1d\x1e\xc2\xe2");
    if (!may_start_break.has_any(text.text())) return text;
    // The added line break keeps one that ends the text.
    return call_method("\n", "join", {call_method(text.to_string() + '\n', "splitlines")});
}

int64_t count_from(const Value& count, std::string_view what) {
    if (count.is_text()) return as<int64_t>(Value::integer_from(count.text()), what);
    return as<int64_t>(count.is_real() ? truncated(count.real()) : count, what);
}

}  // namespace

Value indent(const Text& text, const Value& width, Truthy first, Truthy blank) {
    const Value margin =
        width.is_text() ? width : Value(" ").operate(PH_MULTIPLY, as<int64_t>(width, "width"));
    const Value lines = with_line_feeds(text.value);
    std::string_view rest = lines.text();
    TextBuffer result;
    if (first) result += margin.text();
    for (size_t end = 0; (end = rest.find('\n')) != rest.npos;) {
        result += rest.substr(0, end + 1);
        rest.remove_prefix(end + 1);
        if (blank || !(rest.empty() || rest.front() == '\n')) result += margin.text();
    }
    result += rest;
    return text_like(text.value, result.view());
}

Value truncate(const Value& input, const Value& length, Truthy killwords, const Text& end,
               std::optional<double> leeway) {
    const auto most = as<double>(length, "length");
    const size_t end_size = end.value.length();
    if (!(most >= static_cast<double>(end_size)))
        throw Error("length must be at least that of end");
    if (!(leeway.value_or(0) >= 0)) throw Error("leeway must not be negative");
    if (static_cast<double>(input.length()) <= most + leeway.value_or(5)) return input;
    const Letters letters(as<std::string_view>(input, "an input that is too long"));
    std::string_view kept = letters.between(0, as<size_t>(length, "length") - end_size);
    if (!killwords) kept = kept.substr(0, kept.rfind(' '));
    return text_like(input, kept).operate(PH_ADD, end.value);
}

std::string comment(std::string_view text, std::string_view style, plugin_host::Keywords options) {
    const CommentStyle& defaults = comment_style(style);
    const auto option = [&](std::string_view name, const Value& otherwise) {
        const Value given = options.find(name);
        return given.is_absent() ? otherwise : given;
    };
    const auto newline = as<std::string>(option("newline", "\n"), "newline");
    const auto decoration =
        as<std::string>(option("decoration", defaults.decoration), "decoration");
    const std::string bare = call_method(decoration, "rstrip").to_string();

    std::string result;
    if (const Value beginning = option("beginning", defaults.beginning); beginning.truth()) {
        result += beginning.to_string() + newline;
    }
    if (const Value prefix = option("prefix", bare); prefix.truth()) {
        const std::string line = prefix == newline ? newline : prefix.to_string() + newline;
        result += repeated(line, count_from(option("prefix_count", 1), "prefix_count"));
    }
    const std::string body =
        decoration + call_method(text, "replace", {newline, newline + decoration}).to_string();
    result += call_method(body, "replace", {decoration + newline, bare + newline}).to_string();
    if (const auto count = as<int64_t>(option("postfix_count", 1), "postfix_count"); count > 0) {
        result += repeated(newline + as<std::string>(option("postfix", bare), "postfix"), count);
    }
    if (const Value end = option("end", defaults.end); end.truth())
        result += newline + end.to_string();
    return result;
}

}  // namespace builtin
