#include "host/cli/command.hpp"

namespace host::cli {

void Invocation::add(std::string_view key, std::vector<std::string> values) {
    given_[key] = std::move(values);
}

std::string Invocation::value(std::string_view key, std::string_view otherwise) const {
    const auto found = given_.find(key);
    return found == given_.end() ? std::string(otherwise) : found->second.back();
}

std::vector<std::string> Invocation::values(std::string_view key) const {
    const auto found = given_.find(key);
    return found == given_.end() ? std::vector<std::string>() : found->second;
}

}  // namespace host::cli
