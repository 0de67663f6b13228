// An outside pack that does next to nothing, so that its time is the cost of a call.

#include <plugin_host/pack.hpp>

namespace {
int64_t successor(int number) { return int64_t{number} + 1; }
}  // namespace

// Copies of the pack get their own names by changing these digits in the file.
PLUGIN_HOST_FILTERS(filter<successor>("successor_00000"));
