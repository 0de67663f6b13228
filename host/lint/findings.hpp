// What `lint` reports.
#pragma once

#include <set>
#include <tuple>

#include "host/support/error.hpp"

namespace host::lint {

enum class Severity : uint8_t { error, warning };

struct Finding {
    Place place;
    Severity severity;
    std::string_view rule;  ///< docs/playbooks.md lists them
    std::string message;
    std::string help;

    auto key() const { return std::tie(place.file, place.line, place.column, message); }
    bool operator<(const Finding& other) const { return key() < other.key(); }
};

/// In the order of their places, each once.
using Findings = std::set<Finding>;

/// At the error's own place, if it has one.
inline Finding finding_of(const Error& error, std::string_view rule, const Place& otherwise) {
    return {error.places().empty() ? otherwise : error.places().front(), Severity::error, rule,
            error.what(), error.help()};
}

}  // namespace host::lint
