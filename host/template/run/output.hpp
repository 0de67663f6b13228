// Where a template writes.
#pragma once

#include <cstdlib>
#include <vector>

#include "host/value/value.hpp"

namespace host {

/// A template's own text, with room after it so that it can be copied in whole blocks.
class Literal {
public:
    static constexpr size_t block = 32;

    explicit Literal(std::string_view text = {}) : size_(text.size()), padded_(text) {
        padded_.resize(size_ + block);
    }
    size_t size() const { return size_; }
    const char* data() const { return padded_.data(); }

private:
    size_t size_;
    std::string padded_;
};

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
    void append(const Literal& text) {
        const size_t size = text.size();
        reserve(size + Literal::block);
        const char* from = text.data();
        char* const to = std::exchange(end_, end_ + size);
        for (size_t at = 0; at < size; at += Literal::block) {
            std::memcpy(to + at, from + at, Literal::block);
        }
    }
    /// Python's str() of the value.
    [[gnu::always_inline]] void append(const Value& value) {
        if (!value.is_text() || value.is_stored()) return append_printed(value);
        reserve(sizeof value);
        // The whole value, whatever the text's size.
        char* const to = std::exchange(end_, end_ + value.raw().form);
        std::memcpy(to, &value.raw(), 8);
        std::memcpy(to + 8, &value.raw().extra, 8);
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
    void append_other(const Value& value);

    char* start_ = nullptr;
    char* end_ = nullptr;
    char* limit_ = nullptr;
};

/// What a template, a macro or a set block gives: none if it wrote nothing, the value itself if it
/// wrote one, undefined if it wrote anything undefined, and text otherwise.
class Output {
public:
    explicit Output(Buffer& buffer) : mark_(buffer) {}

    void write(const Literal& text) {
        if (!is_joining_) start_joining();
        mark_.buffer.append(text);
    }
    /// A {{ value }}.
    [[gnu::always_inline]] void write(const Value& value) {
        if (is_joining_ && (value.is_text() || value.is_number())) [[likely]] {
            mark_.buffer.append(value);
        } else {
            write_unusual(value);
        }
    }

    bool is_text() const { return is_joining_ && !only_.is_undefined(); }
    /// When `is_text`. Valid until the buffer is next written to.
    std::string_view text() {
        if (!unprinted_.empty()) print_containers();
        return mark_.text();
    }
    /// Adds to the end of `text()`.
    void extend(std::string_view more) { mark_.buffer.append(more); }
    Value value() { return is_text() ? Value::of_text(text()) : only_; }

    /// For an output whose undefined value nothing could catch.
    bool stops_at_undefined = false;

private:
    void start_joining() {
        is_joining_ = true;
        if (!only_.is_none()) join(std::exchange(only_, {}));
    }
    void write_unusual(const Value& value);
    void join(const Value& value);
    void print_containers();

    Buffer::Mark mark_;
    bool is_joining_ = false;  ///< there has been literal text, or more than one value
    Value only_;               ///< the one value so far, or the first undefined one
    /// Containers that may yet change, and their offsets. Ansible prints them as they end up.
    std::vector<std::pair<size_t, Value>> unprinted_;
};

}  // namespace host
