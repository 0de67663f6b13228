#include "host/cli/diff.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <dtl/dtl.hpp>
#include <set>

namespace host::cli {
namespace {

using Lines = std::vector<std::string_view>;

struct Change {
    char sign;  ///< ' ', '-' or '+'
    std::string_view line;
};

Lines lines_of(std::string_view text) {
    Lines lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

/// The search takes quadratic time in the number of differences, so it is spared the sure ones.
Lines also_in(const Lines& lines, const Lines& others) {
    const std::set<std::string_view> known(others.begin(), others.end());
    Lines shared;
    std::copy_if(lines.begin(), lines.end(), std::back_inserter(shared),
                 [&](std::string_view line) { return known.contains(line); });
    return shared;
}

std::vector<Change> changes_between(const Lines& before, const Lines& after) {
    dtl::Diff<std::string_view> search(also_in(before, after), also_in(after, before));
    search.compose();
    std::vector<Change> changes;
    auto old_line = before.begin();
    auto new_line = after.begin();
    for (const std::string_view kept : search.getLcsVec()) {
        for (; *old_line != kept; ++old_line) changes.push_back({'-', *old_line});
        for (; *new_line != kept; ++new_line) changes.push_back({'+', *new_line});
        changes.push_back({' ', kept});
        ++old_line, ++new_line;
    }
    for (; old_line != before.end(); ++old_line) changes.push_back({'-', *old_line});
    for (; new_line != after.end(); ++new_line) changes.push_back({'+', *new_line});
    return changes;
}

/// The lines of one side that a hunk covers.
struct Extent {
    std::string spelled() const {
        return fmt::format("{},{}", passed + (count > 0 ? 1 : 0), count);
    }
    size_t passed = 0;
    size_t count = 0;
};

}  // namespace

std::string unified_diff(std::string_view before, std::string_view after, std::string_view path) {
    if (before == after) return {};
    const std::vector<Change> changes = changes_between(lines_of(before), lines_of(after));
    const auto is_shown = [&](size_t at) {
        constexpr size_t context = 3;
        return std::any_of(changes.begin() + (at - std::min(at, context)),
                           changes.begin() + std::min(at + context + 1, changes.size()),
                           [](const Change& change) { return change.sign != ' '; });
    };

    std::string diff = fmt::format("--- {0}\n+++ {0}\n", path);
    Extent old_side;
    Extent new_side;
    for (size_t at = 0; at < changes.size(); ++at) {
        std::string hunk;
        for (; at < changes.size() && is_shown(at); ++at) {
            const auto [sign, line] = changes[at];
            old_side.count += sign != '+' ? 1 : 0;
            new_side.count += sign != '-' ? 1 : 0;
            (hunk += sign) += line;
            if (!line.ends_with('\n')) hunk += "\n\\ No newline at end of file\n";
        }
        if (!hunk.empty())
            diff += fmt::format("@@ -{} +{} @@\n{}", old_side.spelled(), new_side.spelled(), hunk);
        for (Extent* side : {&old_side, &new_side}) *side = {side->passed + side->count + 1, 0};
    }
    return diff;
}

}  // namespace host::cli
