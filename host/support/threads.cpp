#include "host/support/threads.hpp"

#include <sched.h>

#include <thread>
#include <vector>

namespace host {

size_t core_count() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void on_threads(size_t count, const std::function<void()>& work) {
    std::vector<std::jthread> helpers;
    for (size_t i = 1; i < count; ++i) helpers.emplace_back(work);
    work();
}

}  // namespace host
