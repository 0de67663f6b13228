// Text that PCRE2 can take. A byte that is not part of a UTF-8 character is one character, as in
// Python, so it is lent a private-use code for the length of the match.
#pragma once

#include <string>
#include <string_view>

#include "plugins/builtin/common/ascii.hpp"

namespace builtin {

class ValidText {
public:
    /// `text` must outlive this.
    explicit ValidText(std::string_view text) : view_(text) {
        if (!is_ascii(text)) repair();
    }
    ValidText(const ValidText&) = delete;

    std::string_view view() const { return view_; }
    bool has_stand_ins() const { return !repaired_.empty(); }

private:
    void repair();

    std::string_view view_;
    std::string repaired_;
};

/// Turns the stand-ins back into bytes.
std::string with_stray_bytes(std::string_view text);

}  // namespace builtin
