#include "host/template/run/lorem.hpp"

#include <random>

#include "host/support/limits.hpp"
#include "host/value/compare.hpp"
#include "host/value/parameters.hpp"

namespace host {
namespace {

constexpr std::string_view words[] = {
    "lorem", "ipsum", "dolor",  "sit",    "amet",   "consectetur", "adipiscing", "elit",
    "sed",   "do",    "tempor", "ut",     "labore", "et",          "magna",      "aliqua",
    "enim",  "ad",    "minim",  "veniam", "quis",   "nostrud",     "nisi",       "commodo",
};

void append_paragraph(std::string& out, int64_t word_count, std::minstd_rand& chance) {
    bool starts_sentence = true;
    for (int64_t left = word_count; left > 0; --left) {
        const size_t start = out.size();
        out += words[chance() % std::size(words)];
        if (starts_sentence) out[start] = static_cast<char>(out[start] - 'a' + 'A');
        starts_sentence = chance() % 12 == 0;
        out += left == 1 ? "." : starts_sentence ? ". " : " ";
    }
}

}  // namespace

Value lorem_ipsum(const Arguments& arguments) {
    const auto [count, html, min, max] =
        bind_arguments("lipsum", arguments, {"n", "html", "min", "max"}, 0);
    const int64_t paragraphs = std::max<int64_t>(integer_argument(count, "n", 5), 0);
    const int64_t fewest = integer_argument(min, "min", 20);
    const int64_t most = integer_argument(max, "max", 100);
    if (fewest < 0 || fewest >= most) fail("lipsum() needs 0 <= min < max");
    check_list_size(static_cast<size_t>(most));
    check_list_size(static_cast<size_t>(paragraphs));
    check_list_size(static_cast<size_t>(paragraphs * most));

    const bool as_html = html.is_absent() || truth(html);
    std::minstd_rand chance(std::random_device{}());
    std::string text;
    for (int64_t i = 0; i < paragraphs; ++i) {
        if (i > 0) text += as_html ? "\n" : "\n\n";
        if (as_html) text += "<p>";
        append_paragraph(text, std::uniform_int_distribution(fewest, most - 1)(chance), chance);
        if (as_html) text += "</p>";
    }
    return as_html ? Value::of_markup(text) : Value::of_text(text);
}

}  // namespace host
