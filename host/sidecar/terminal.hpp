// Fits text to where it is shown.
#pragma once

#include <string>
#include <string_view>

namespace host {

/// The values are ECMA-48's.
enum class Style : uint8_t { bold = 1, faint = 2, italic = 3, link = 4, alert = 31, code = 36 };

/// Text given to these functions holds no escape sequence but those of `paint`.
struct Terminal {
    /// Standard output. COLUMNS overrides its width, and NO_COLOR its colour.
    static Terminal of_stdout();

    std::string paint(Style style, std::string_view text) const;
    /// Breaks between words. The first line starts with `lead`, and the others line up under it.
    std::string wrap(std::string_view lead, std::string_view text) const;
    /// Cuts each unpainted line to the width, if someone is looking at it.
    std::string clip(std::string_view lines) const;

    size_t width = 80;
    bool is_interactive = false;
    bool has_colour = false;
};

/// How many columns the text fills.
size_t columns_of(std::string_view text);

}  // namespace host
