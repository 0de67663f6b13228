// Text that is written a few bytes at a time, where std::string would make a call for each piece.
// A line or two needs no allocation. It is all inline, so the builtin packs use it too.
#pragma once

#include <algorithm>
#include <memory>
#include <string_view>

#include "host/support/limits.hpp"

namespace host {

/// `check_size` throws for a size past the limit on a text.
template <void (*check_size)(size_t)>
class BasicTextBuffer {
public:
    BasicTextBuffer() = default;
    BasicTextBuffer(const BasicTextBuffer&) = delete;

    size_t size() const { return static_cast<size_t>(next_ - start_); }
    std::string_view view() const { return {start_, size()}; }

    void operator+=(char byte) { append(1, byte); }
    void operator+=(std::string_view piece) {
        end_at(std::copy(piece.begin(), piece.end(), room_for(piece.size())));
    }
    void append(size_t count, char byte) { end_at(std::fill_n(room_for(count), count, byte)); }

    /// Where up to `count` more bytes may go. `end_at` then says where they stopped.
    char* room_for(size_t count) {
        if (static_cast<size_t>(end_ - next_) < count) [[unlikely]] {
            grow(size() + count);
        }
        return next_;
    }
    void end_at(char* end) { next_ = end; }

private:
    [[gnu::noinline]] void grow(size_t needed) {
        check_size(needed);
        const size_t capacity = std::min(2 * needed, limits::text_size);
        auto larger = std::make_unique_for_overwrite<char[]>(capacity);
        next_ = std::copy(start_, next_, larger.get());
        heap_ = std::move(larger);
        start_ = heap_.get();
        end_ = start_ + capacity;
    }

    char local_[512];
    std::unique_ptr<char[]> heap_;
    char* start_ = local_;
    char* next_ = local_;
    char* end_ = std::end(local_);
};

using TextBuffer = BasicTextBuffer<check_text_size>;

}  // namespace host
