// Work that is shared out among threads.
#pragma once

#include <algorithm>
#include <atomic>
#include <functional>

namespace host {

/// Those that this process may run on.
size_t core_count();

/// Runs `work` on `count` threads, of which this is one, and waits for them. It passes on what any
/// of them throws.
void on_threads(size_t count, const std::function<void()>& work);

/// Hands out each number below `count` once, to whichever thread asks.
class WorkQueue {
public:
    WorkQueue(size_t count, size_t thread_count) : count_(count), thread_count_(thread_count) {}

    /// Takes runs of neighbours, which tend to need the same data. They shorten towards the end, so
    /// that the threads finish together.
    template <class Action>
    void drain(Action action) {
        constexpr size_t longest_run = 64;
        for (size_t seen = next_; seen < count_; seen = next_) {
            const size_t run =
                std::clamp<size_t>((count_ - seen) / (8 * thread_count_), 1, longest_run);
            const size_t first = next_.fetch_add(run);
            for (size_t at = first; at < std::min(first + run, count_); ++at) action(at);
        }
    }

private:
    const size_t count_;
    const size_t thread_count_;
    std::atomic<size_t> next_ = 0;
};

}  // namespace host
