// Debian has no static fmt, and the shared one would bring the shared libstdc++ into start-up.
#include <fmt/format-inl.h>
