// What becomes of a rendered text.
#pragma once

#include "host/cli/command.hpp"

namespace host::cli {

/// As --diff and --output-encoding say. Threads may share one.
class Delivery {
public:
    explicit Delivery(const Invocation& given);

    /// Writes the file, or with --diff gives what would change in it. With no path, gives the text.
    std::string_view deliver(std::string_view text, const std::string& path, bool is_secret,
                             std::string& storage) const;
    bool writes_files() const { return !shows_diff_; }

private:
    bool shows_diff_;
    std::string encoding_;
};

}  // namespace host::cli
