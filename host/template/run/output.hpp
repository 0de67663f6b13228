// Where a template writes.
#pragma once

#include <cstdlib>
#include <vector>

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
        // Whole words, whatever the text's size.
        std::memcpy(end_, &value.raw(), 8);
        std::memcpy(end_ + 8, &value.raw().extra, 8);
        end_ += value.raw().form;
    }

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
/// wrote one, undefined if it wrote anything undefined, and text otherwise.
class Output {
public:
    explicit Output(Buffer& buffer) : mark_(buffer) {}

    /// A {{ value }} or literal text.
    void write(const Value& value) {
        if (is_joining_ && (value.is_text() || value.is_integer())) [[likely]] {
            mark_.buffer.append(value);
        } else {
            write_unusual(value);
        }
    }

    bool is_text() const { return is_joining_ && !only_.is_undefined(); }
    /// When `is_text`. Valid until the buffer is next written to.
    std::string_view text();
    /// Adds to the end of `text()`.
    void extend(std::string_view more) { mark_.buffer.append(more); }
    Value value();

    /// For an output whose undefined value nothing could catch.
    bool stops_at_undefined = false;

private:
    void write_unusual(const Value& value);
    void join(const Value& value);

    Buffer::Mark mark_;
    bool is_joining_ = false;  ///< there has been more than one value
    Value only_;               ///< the one value so far, or the first undefined one
    /// Containers that may yet change, and their offsets. Ansible prints them as they end up.
    std::vector<std::pair<size_t, Value>> unprinted_;
};

}  // namespace host
