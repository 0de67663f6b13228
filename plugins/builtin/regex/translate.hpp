// From Python's regular expressions to PCRE2's. What Python refuses is refused here too.
#pragma once

#include "plugins/builtin/regex/syntax.hpp"

namespace builtin {

struct Translation {
    std::string pattern;
    Groups groups;
};

/// `pattern` is valid UTF-8.
Translation translate(std::string_view pattern);

}  // namespace builtin
