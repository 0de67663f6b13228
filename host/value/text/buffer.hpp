// Text that is written a few bytes at a time, where std::string would make a call for each piece.
#pragma once

#include <algorithm>
#include <string>

#include "host/support/limits.hpp"

namespace host {

class TextBuffer {
public:
    TextBuffer() = default;
    TextBuffer(const TextBuffer&) = delete;

    size_t size() const { return static_cast<size_t>(next_ - text_.data()); }

    /// Where up to `count` more bytes may go. `end_at` then says where they stopped.
    char* room_for(size_t count) {
        if (static_cast<size_t>(end_ - next_) < count) [[unlikely]] {
            grow(count);
        }
        return next_;
    }
    void end_at(char* end) { next_ = end; }

    void append(char byte) { end_at(std::fill_n(room_for(1), 1, byte)); }
    void append(size_t count, char byte) { end_at(std::fill_n(room_for(count), count, byte)); }
    void append(std::string_view piece) {
        end_at(std::copy(piece.begin(), piece.end(), room_for(piece.size())));
    }

    /// Ends the buffer's use.
    std::string take() {
        text_.resize(size());
        return std::move(text_);
    }

private:
    [[gnu::noinline]] void grow(size_t count) {
        // The string doubles its capacity, but only this much more of it is zeroed at a time.
        const size_t used = size();
        const size_t spare = std::clamp<size_t>(used, 256, 16384);
        check_text_size(used + count);
        text_.resize(used + count + spare);
        next_ = text_.data() + used;
        end_ = text_.data() + text_.size();
    }

    std::string text_;
    char* next_ = text_.data();
    char* end_ = next_;
};

}  // namespace host
