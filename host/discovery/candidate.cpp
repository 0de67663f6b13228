#include "host/discovery/candidate.hpp"

#include <boost/filesystem/path.hpp>

namespace host {

std::string_view tier_word(Tier tier) {
    constexpr std::string_view words[] = {"playbook", "role",   "collection",
                                          "user",     "system", "builtin"};
    return words[static_cast<size_t>(tier)];
}

std::vector<std::string> Candidate::sidecar_folders() const {
    const auto folder = boost::filesystem::path(file).parent_path();
    if (folder.filename() != "__native") return {folder.string()};
    return {folder.string(), folder.parent_path().string()};
}

}  // namespace host
