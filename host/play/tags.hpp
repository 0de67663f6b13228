// Which tasks --tags and --skip-tags choose.
#pragma once

#include <string>
#include <vector>

namespace host::play {

struct TagChoice {
    std::vector<std::string> run;
    std::vector<std::string> skip;

    bool selects(const std::vector<std::string>& tags) const;
};

/// Adds those of "a, b" to `tags`.
void add_tags(std::string_view list, std::vector<std::string>& tags);

}  // namespace host::play
