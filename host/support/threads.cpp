#include "host/support/threads.hpp"

#include <sched.h>

#include <future>
#include <vector>

#include "host/support/error.hpp"

namespace host {

size_t core_count() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void on_threads(size_t count, const std::function<void()>& work) {
    std::vector<std::future<void>> helpers;
    try {
        while (helpers.size() + 1 < count) helpers.push_back(std::async(std::launch::async, work));
    } catch (const std::system_error& error) {
        fail("Cannot start {} threads: {}", count, error.code().message());
    }
    work();
    for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace host
