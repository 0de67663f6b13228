#include "host/support/source.hpp"

#include <algorithm>

namespace host {
namespace {

bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80; }

}  // namespace

Place Source::place_at(size_t offset) const {
    const std::string_view before = std::string_view(text).substr(0, offset);
    const size_t start = before.rfind('\n') + 1;
    const size_t end = std::min(text.find_first_of("\r\n", before.size()), text.size());
    return {file, static_cast<uint32_t>(std::count(before.begin(), before.end(), '\n') + 1),
            static_cast<uint32_t>(
                std::count_if(before.begin() + start, before.end(), starts_character) + 1),
            secret ? "" : text.substr(start, end - start)};
}

size_t Source::offset_of(uint32_t line, uint32_t column) const {
    size_t offset = 0;
    for (; line > 1 && offset < text.size(); ++offset) line -= text[offset] == '\n' ? 1 : 0;
    for (; column > 1 && offset < text.size(); --column) {
        ++offset;
        while (offset < text.size() && !starts_character(text[offset])) ++offset;
    }
    return offset;
}

}  // namespace host
