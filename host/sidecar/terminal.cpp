#include "host/sidecar/terminal.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <unistr.h>
#include <uniwidth.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <utility>

#include "host/discovery/words.hpp"

namespace host {
namespace {

std::string_view variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

struct Glyph {
    size_t bytes;
    size_t columns;
};

Glyph first_glyph(std::string_view text) {
    if (text.front() == '\x1b') return {std::min(text.find('m'), text.size() - 1) + 1, 0};
    ucs4_t character = 0;
    const int size =
        u8_mbtouc(&character, reinterpret_cast<const uint8_t*>(text.data()), text.size());
    return {static_cast<size_t>(size),
            static_cast<size_t>(std::max(uc_width(character, "UTF-8"), 0))};
}

size_t bytes_within(std::string_view text, size_t columns) {
    size_t end = 0;
    while (end < text.size()) {
        const Glyph glyph = first_glyph(text.substr(end));
        if (glyph.columns > columns) break;
        columns -= glyph.columns;
        end += glyph.bytes;
    }
    return end;
}

}  // namespace

size_t columns_of(std::string_view text) {
    size_t columns = 0;
    while (!text.empty()) {
        const Glyph glyph = first_glyph(text);
        columns += glyph.columns;
        text.remove_prefix(glyph.bytes);
    }
    return columns;
}

Terminal Terminal::of_stdout() {
    constexpr size_t narrowest = 30;
    Terminal terminal;
    winsize size{};
    terminal.is_interactive = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0;
    if (size.ws_col > 0) terminal.width = size.ws_col;
    const std::string_view columns = variable("COLUMNS");
    std::from_chars(columns.data(), columns.data() + columns.size(), terminal.width);
    terminal.width = std::max(terminal.width, narrowest);
    terminal.has_colour =
        terminal.is_interactive && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
    return terminal;
}

std::string Terminal::paint(Style style, std::string_view text) const {
    if (!has_colour) return std::string(text);
    return fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(style), text);
}

std::string Terminal::wrap(std::string_view lead, std::string_view text) const {
    constexpr std::string_view blanks = " \t\n";
    const size_t margin = std::min(columns_of(lead), width / 2);
    std::string lines(lead);
    size_t column = columns_of(lead);
    bool is_first = true;
    for (size_t start = 0; (start = text.find_first_not_of(blanks, start)) != text.npos;) {
        const std::string_view word = text.substr(start, text.find_first_of(blanks, start) - start);
        const size_t columns = columns_of(word);
        if (!std::exchange(is_first, false)) {
            const bool fits = column + 1 + columns <= width;
            lines += fits ? " " : "\n" + std::string(margin, ' ');
            column = fits ? column + 1 : margin;
        }
        lines += word;
        column += columns;
        start += word.size();
    }
    lines.erase(lines.find_last_not_of(' ') + 1);
    return lines + '\n';
}

std::string Terminal::clip(std::string_view lines) const {
    if (!is_interactive) return std::string(lines);
    constexpr std::string_view dots = "...";
    std::vector<std::string> clipped;
    for (const std::string_view line : split_on(lines, '\n')) {
        clipped.emplace_back(line);
        if (columns_of(line) > width)
            clipped.back().erase(bytes_within(line, width - dots.size())).append(dots);
    }
    return joined(clipped, "\n");
}

}  // namespace host
