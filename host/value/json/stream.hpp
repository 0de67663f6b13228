// The input stream that RapidJSON reads from.
#pragma once

#include <rapidjson/stream.h>

#include <cstring>
#include <string>

namespace host {

/// Has the interface of a stream that is parsed in place, which is RapidJSON's quickest way, and
/// gives each token's place. But the text stays as it is: strings are decoded into `scratch`.
class JsonStream {
public:
    using Ch = char;

    /// `scratch` has room for the whole text.
    JsonStream(const std::string& text, char* scratch)
        : start_(text.c_str()), next_(start_), scratch_(scratch) {}

    char Peek() const { return *next_; }
    char Take() { return *next_++; }
    size_t Tell() const { return static_cast<size_t>(next_ - start_); }

    /// The handler gets this pointer. Nothing is written through it.
    char* PutBegin() {
        out_ = scratch_;
        return const_cast<char*>(next_);
    }
    void Put(char byte) { *out_++ = byte; }
    size_t PutEnd(char* /*begin*/) const { return static_cast<size_t>(out_ - scratch_); }

    /// Half of an indented file is white space, which RapidJSON would take a byte at a time.
    friend void SkipWhitespace(JsonStream& stream) {
        const char* next = stream.next_;
        if (*next == ' ') ++next;
        if (*next <= ' ') next += std::strspn(next, " \n\r\t");
        stream.next_ = next;
    }

private:
    const char* start_;
    const char* next_;
    char* scratch_;
    char* out_ = nullptr;
};

}  // namespace host

template <>
struct rapidjson::StreamTraits<host::JsonStream> {
    enum { copyOptimization = 1 };
};
