// What becomes of a rendered text.
#pragma once

#include <sys/types.h>

#include <functional>

#include "host/cli/command.hpp"

namespace host::cli {

/// As --diff and --output-encoding say. Threads may share one.
class Delivery {
public:
    using Writer = std::function<void(const std::string& path, std::string_view, mode_t)>;

    explicit Delivery(const Invocation& given);

    /// Writes the file, or with --diff gives what would change in it. With no path, gives the text.
    std::string_view deliver(std::string_view text, const std::string& path, bool is_secret,
                             std::string& storage, const Writer& write) const;

private:
    bool shows_diff_;
    std::string encoding_;
};

}  // namespace host::cli
