#include "plugins/builtin/regex/valid_text.hpp"

#include <unistr.h>

#include "plugins/builtin/regex/syntax.hpp"

namespace builtin {
namespace {

constexpr char32_t stand_in_base = 0x10fe00;

/// The size of the text's valid start.
size_t valid_size(std::string_view text) {
    const auto* start = reinterpret_cast<const uint8_t*>(text.data());
    const uint8_t* fault = u8_check(start, text.size());
    return fault == nullptr ? text.size() : fault - start;
}

}  // namespace

void ValidText::repair() {
    std::string_view text = view_;
    size_t valid = valid_size(text);
    if (valid == text.size()) return;
    for (; valid < text.size(); valid = valid_size(text)) {
        repaired_ += text.substr(0, valid);
        append_utf8(repaired_, stand_in_base + static_cast<uint8_t>(text[valid]));
        text.remove_prefix(valid + 1);
    }
    view_ = repaired_ += text;
}

std::string with_stray_bytes(std::string_view text) {
    std::string restored;
    for (Cursor in(text, "text"); !in.at_end();) {
        const char32_t code = in.take_character("");
        if (code >= stand_in_base + 0x80 && code <= stand_in_base + 0xff) {
            restored += static_cast<char>(code - stand_in_base);
        } else {
            append_utf8(restored, code);
        }
    }
    return restored;
}

}  // namespace builtin
