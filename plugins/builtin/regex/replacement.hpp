// Python's template for what takes a match's place, with \1 and \g<name> in it.
#pragma once

#include "plugins/builtin/regex/regex.hpp"

namespace builtin {

class Replacement {
public:
    /// `source` is valid UTF-8.
    Replacement(std::string_view source, const Groups& groups);

    /// Appends what stands for the last match.
    void expand(const Regex& regex, std::string& out) const;

private:
    struct Reference {
        size_t offset;  ///< in `literal_`
        size_t group;
    };

    void read_escape(Cursor& in, const Groups& groups);

    std::string literal_;
    std::vector<Reference> references_;
};

}  // namespace builtin
