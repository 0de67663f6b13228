// Plugins that go past what `check` allows one call.
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>
#include <plugin_host/pack.hpp>

namespace {

/// The pages are never touched, so the answer does not depend on the machine.
bool gets_gibibytes(size_t count) {
    return mmap(nullptr, count << 30U, PROT_READ | PROT_WRITE,
                MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0) != MAP_FAILED;
}

/// Leaves its process's id in the file that $WITNESS names.
bool waits(const plugin_host::Value& /*input*/) {
    dprintf(creat(std::getenv("WITNESS"), 0600), "%d", getpid());
    return pause() == 0;
}

}  // namespace

PLUGIN_HOST_FILTERS(filter<gets_gibibytes>("gets_gibibytes").impure(),
                    filter<waits>("waits").impure());
