#include "host/play/tags.hpp"

#include "host/discovery/words.hpp"

namespace host::play {

bool TagChoice::selects(const std::vector<std::string>& tags) const {
    const auto has = [&](std::string_view tag) { return includes(tags, tag); };
    const auto names = [&](const std::vector<std::string>& choice) {
        return std::any_of(choice.begin(), choice.end(), has) ||
               (tags.empty() && includes(choice, "untagged"));
    };
    const auto sweeps = [&](const std::vector<std::string>& choice) {
        return !tags.empty() && includes(choice, "tagged");
    };
    const bool is_wanted =
        has("always") || names(run) || (!has("never") && (includes(run, "all") || sweeps(run)));
    if (includes(skip, "all")) return is_wanted && has("always") && !includes(skip, "always");
    return is_wanted && !names(skip) && !sweeps(skip);
}

void add_tags(std::string_view list, std::vector<std::string>& tags) {
    for (const std::string_view tag : split_on(list, ',')) tags.emplace_back(strip_blanks(tag));
}

}  // namespace host::play
