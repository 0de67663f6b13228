#include "host/support/source.hpp"

#include <algorithm>

namespace host {
namespace {

bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80; }

/// Where the line after the one at `offset` starts, or npos.
size_t next_line(std::string_view text, size_t offset) {
    const auto end = std::find_if(text.begin() + offset, text.end(),
                                  [](char byte) { return byte == '\n' || byte == '\r'; });
    if (end == text.end()) return text.npos;
    const auto at = static_cast<size_t>(end - text.begin());
    return at + (text.substr(at).starts_with("\r\n") ? 2 : 1);
}

}  // namespace

Place Source::place_at(size_t offset) const {
    const std::string_view before = std::string_view(text).substr(0, offset);
    size_t start = 0;
    uint32_t line = 1;
    for (size_t next = 0; (next = next_line(text, start)) <= before.size(); ++line) start = next;
    const size_t end = std::min(text.find_first_of("\r\n", start), text.size());
    const auto column = std::count_if(before.begin() + start, before.end(), starts_character) + 1;
    return {file, line, static_cast<uint32_t>(column),
            secret ? "" : text.substr(start, end - start)};
}

size_t Source::offset_of(uint32_t line, uint32_t column) const {
    size_t offset = 0;
    for (; line > 1 && offset < text.size(); --line)
        offset = std::min(next_line(text, offset), text.size());
    for (; column > 1 && offset < text.size(); --column) {
        ++offset;
        while (offset < text.size() && !starts_character(text[offset])) ++offset;
    }
    return offset;
}

std::string with_line_feeds(std::string text) {
    size_t size = std::min(text.find('\r'), text.size());
    for (size_t at = size; at < text.size(); ++at) {
        if (text[at] == '\r' && text[at + 1] == '\n') continue;
        text[size++] = text[at] == '\r' ? '\n' : text[at];
    }
    text.resize(size);
    return text;
}

}  // namespace host
