#include <cstdlib>
#include <plugin_host/pack.hpp>

namespace {

[[gnu::constructor]] void fail_if_loaded() { std::abort(); }

int pad(int number, int width) { return number + width; }

}  // namespace

PLUGIN_HOST_FILTERS(filter<pad>("pad", arg("width") = 0), filter<pad>("indent", arg("width") = 0));
