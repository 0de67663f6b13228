// Python's template for what takes a match's place, with \1 and \g<name> in it.
#pragma once

#include "plugins/builtin/regex/syntax.hpp"

namespace builtin {

class Replacement {
public:
    /// `source` is valid UTF-8.
    Replacement(std::string_view source, const Groups& groups);

    std::string_view source() const { return source_; }

    /// Appends what stands for the match, which has `group(number)`.
    template <class Match, class Text>
    void expand(const Match& match, Text& out) const {
        const std::string_view literal = literal_;
        size_t written = 0;
        for (const auto& [offset, group] : references_) {
            if (offset > written) out += literal.substr(written, offset - written);
            out += match.group(group);
            written = offset;
        }
        if (written < literal.size()) out += literal.substr(written);
    }

private:
    struct Reference {
        size_t offset;  ///< in `literal_`
        size_t group;
    };

    void read_escape(Cursor& in, const Groups& groups);

    std::string source_;
    std::string literal_;
    std::vector<Reference> references_;
};

}  // namespace builtin
