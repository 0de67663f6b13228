// A file's text, kept so that errors can point into it.
#pragma once

#include <memory>

#include "host/support/error.hpp"

namespace host {

struct Source {
    std::string file;  ///< a path, or a label such as <expression>
    std::string text;
    bool secret = false;  ///< was decrypted: its lines are never shown

    Place place_at(size_t offset) const;
    /// Line and column count from 1, the column in characters.
    size_t offset_of(uint32_t line, uint32_t column) const;
};

using SharedSource = std::shared_ptr<const Source>;

inline SharedSource make_source(std::string file, std::string text, bool secret = false) {
    return std::make_shared<const Source>(Source{std::move(file), std::move(text), secret});
}

/// With CR LF and a lone CR written as LF.
std::string with_line_feeds(std::string text);

inline std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xef\xbb\xbf";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

}  // namespace host
