#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <plugin_host/pack.hpp>

namespace {

std::string wrapped(const std::string& text, const std::string& left, const std::string& right) {
    return left + text + right;
}

/// Writes both where it is told to, and to a file that proves that it was called at all.
bool touch(const std::string& file) {
    close(creat(std::getenv("WITNESS"), 0600));
    return close(creat(file.c_str(), 0600)) == 0;
}

}  // namespace

PLUGIN_HOST_FILTERS(filter<wrapped>("wrapped", arg("left") = "(", arg("right") = ")"),
                    filter<touch>("touch").impure());
