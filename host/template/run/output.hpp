// Where a template writes.
#pragma once

#include <cstdlib>

#include "host/value/value.hpp"

namespace host {

/// One evaluator's text in the making. Nested outputs use it as a stack, so none allocates.
class Buffer {
public:
    Buffer() { grow(0); }
    Buffer(const Buffer&) = delete;
    ~Buffer() { std::free(start_); }

    size_t size() const { return static_cast<size_t>(end_ - start_); }
    std::string_view from(size_t offset) const { return {start_ + offset, end_}; }
    void truncate(size_t size) { end_ = start_ + size; }

    void append(std::string_view text) {
        reserve(text.size());
        end_ += text.copy(end_, text.size());
    }
    /// Python's str() of the value.
    void append(const Value& value) {
        if (!value.is_text()) return append_printed(value);
        if (value.is_stored()) return append(value.text());
        reserve(sizeof value);
        std::memcpy(end_, &value.raw(), sizeof value);  // a fixed size is two instructions
        end_ += value.raw().form;
    }
    void insert(size_t offset, std::string_view text);

    /// Removes what is added while it lives.
    class Mark {
    public:
        explicit Mark(Buffer& marked) : buffer(marked), start(marked.size()) {}
        Mark(const Mark&) = delete;
        ~Mark() { buffer.truncate(start); }
        std::string_view text() const { return buffer.from(start); }

        Buffer& buffer;
        const size_t start;
    };

private:
    void reserve(size_t more) {
        if (more > static_cast<size_t>(limit_ - end_)) [[unlikely]] {
            grow(more);
        }
    }
    void grow(size_t more);
    void append_printed(const Value& value);

    char* start_ = nullptr;
    char* end_ = nullptr;
    char* limit_ = nullptr;
};

/// What a template, a macro or a set block gives: none if it wrote nothing, the value itself if it
/// wrote one, and text otherwise.
class Output {
public:
    explicit Output(Buffer& buffer) : mark_(buffer) {}

    /// A {{ value }} or literal text.
    void write(const Value& value) {
        if (pieces_ > 0 && (value.is_text() || value.is_integer())) [[likely]] {
            ++pieces_;
            mark_.buffer.append(value);
        } else {
            write_unusual(value);
        }
    }

    bool is_text() const { return pieces_ > 1 || first_.is_text(); }
    /// Valid until the buffer is next written to.
    std::string_view text();
    /// Adds to the end of `text()`.
    void extend(std::string_view more) { mark_.buffer.append(more); }
    Value value();

private:
    void write_unusual(const Value& value);

    Buffer::Mark mark_;
    size_t pieces_ = 0;
    Value first_;  ///< not yet in the buffer, unless it is text
};

}  // namespace host
