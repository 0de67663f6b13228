// indent, truncate and comment.
#include "plugins/builtin/common/list_limits.hpp"
#include "plugins/builtin/common/numerals.hpp"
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

int64_t count_from(const Value& count, std::string_view what) {
    if (count.is_text()) return as<int64_t>(Value::integer_from(count.text()), what);
    return as<int64_t>(count.is_real() ? truncated(count.real()) : count, what);
}

}  // namespace

Value indent(const Text& text, const Value& width, Truthy first, Truthy blank) {
    const Value margin =
        width.is_text() ? width : Value(" ").operate(PH_MULTIPLY, as<int64_t>(width, "width"));
    // The added line break keeps one that ends the text.
    const auto lines = call_method(text.value.to_string() + '\n', "splitlines").items();
    std::string result(first ? margin.text() : "");
    result += lines[0].text();
    for (const Value& line : lines.subspan(1)) {
        result += '\n';
        if (blank || !line.text().empty()) result.append(margin.text()).append(line.text());
        check_text_size(result.size());
    }
    return text_like(text.value, result);
}

Value truncate(const Value& input, int64_t length, Truthy killwords, const Text& end,
               std::optional<int64_t> leeway) {
    if (std::cmp_less(length, end.value.length()))
        throw Error("length must be at least that of end");
    if (leeway.value_or(0) < 0) throw Error("leeway must not be negative");
    if (static_cast<int64_t>(input.length()) - length <= leeway.value_or(5)) return input;
    const Letters letters(as<std::string_view>(input, "an input that is too long"));
    std::string_view kept = letters.between(0, static_cast<size_t>(length) - end.value.length());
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
