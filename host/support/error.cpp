#include "host/support/error.hpp"

#include <cerrno>
#include <system_error>

namespace host {

Error& Error::at(Place place) {
    constexpr size_t most_places = 8;  // a runaway recursion would otherwise list hundreds
    const bool repeats =
        !places_.empty() && places_.back().line == place.line && places_.back().file == place.file;
    if (!repeats && places_.size() < most_places) places_.push_back(std::move(place));
    return *this;
}

Error& Error::explain(std::string help) {
    help_ = std::move(help);
    return *this;
}

Error& Error::blame(std::string_view culprit) {
    const std::string prefix = fmt::format("{}: ", culprit);
    message_.insert(0, prefix);
    safe_size_ += prefix.size();
    blamed_ = true;
    return *this;
}

Error& Error::quotes_no_value() {
    safe_size_ = message_.size();
    return *this;
}

void Error::withhold_values() {
    for (Place& place : places_) {
        if (place.is_in_value) place.source_line.clear();
    }
    if (safe_size_ == message_.size()) return;
    message_.resize(safe_size_);
    message_ += safe_size_ == 0 ? "The evaluation failed. " : "";
    message_ += "The details are withheld, as they may show decrypted data.";
    help_.clear();
    quotes_no_value();
}

void throw_formatted(fmt::string_view format, fmt::format_args arguments) {
    throw Error(fmt::vformat(format, arguments));
}

void fail_with_errno(std::string_view action, std::string_view path) {
    fail("{} {}: {}", action, path, std::generic_category().message(errno));
}

}  // namespace host
