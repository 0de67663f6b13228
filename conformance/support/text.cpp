#include "conformance/support/harness.hpp"

namespace conformance {

std::ostream& operator<<(std::ostream& out, const Containment& containment) {
    return out << '"' << containment.part << "\" in:\n" << containment.text;
}

Containment contains(std::string_view text, std::string_view part) {
    return {std::string(text), std::string(part)};
}

size_t count_of(std::string_view text, std::string_view part) {
    size_t count = 0;
    for (size_t at = text.find(part); at != text.npos; at = text.find(part, at + part.size())) {
        ++count;
    }
    return count;
}

Words lines_of(std::string_view text) {
    Words lines;
    while (!text.empty()) {
        const size_t end = std::min(text.find('\n'), text.size());
        lines.emplace_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

}  // namespace conformance
