// Where a plugin writes its result. A line or two of text needs no allocation.
#pragma once

#include <algorithm>
#include <memory>
#include <plugin_host/value.hpp>

#include "plugins/builtin/common/limits.hpp"

namespace builtin {

/// Refuses to grow past the host's limit on a text.
class TextBuffer {
public:
    TextBuffer() = default;
    TextBuffer(const TextBuffer&) = delete;

    TextBuffer& operator+=(char c) {
        *extend(1) = c;
        return *this;
    }
    TextBuffer& operator+=(std::string_view text) {
        text.copy(extend(text.size()), text.size());
        return *this;
    }

    std::string_view view() const { return {data_, size_}; }
    plugin_host::Value value() const { return view(); }

private:
    /// Gives the place of the added bytes.
    char* extend(size_t count) {
        if (count > capacity_ - size_) grow(size_ + count);
        return data_ + std::exchange(size_, size_ + count);
    }

    [[gnu::noinline]] void grow(size_t needed) {
        check_text_size(needed);
        const size_t capacity = std::clamp(2 * capacity_, needed, limits::text_size);
        auto larger = std::make_unique_for_overwrite<char[]>(capacity);
        data_ = static_cast<char*>(std::memcpy(larger.get(), data_, size_));
        heap_ = std::move(larger);
        capacity_ = capacity;
    }

    char local_[512];
    std::unique_ptr<char[]> heap_;
    char* data_ = local_;
    size_t size_ = 0;
    size_t capacity_ = sizeof local_;
};

}  // namespace builtin
