// Turns addresses and numbers into values, without the heap.
#pragma once

#include <plugin_host/value.hpp>

#include "address.hpp"

namespace net {

using plugin_host::Value;

/// Text with room for the longest result, a range of two IPv6 addresses.
class Spelling {
public:
    Spelling& operator<<(char c) {
        data_[size_++] = c;
        return *this;
    }
    Spelling& operator<<(const char* literal);
    /// As inet_ntop writes it.
    Spelling& operator<<(const Address& address);
    Spelling& operator<<(const Network& network);
    /// In decimal.
    Spelling& operator<<(Number number);

    Spelling& hex(uint32_t number, int least_digits = 1, bool upper_case = false);
    /// The groups of an IPv6 address from `begin` up to `end`, with none left out.
    Spelling& groups(const Address& address, int begin, int end, int least_digits = 1);
    /// As RFC 5952 has it: only a mapped address ends in a dotted quad.
    Spelling& canonical(const Address& address);

    std::string_view view() const { return {data_, size_}; }
    operator Value() const { return view(); }

private:
    void dotted_quad(uint32_t number);

    char data_[96];
    size_t size_ = 0;
};

template <class... Parts>
Value spell(const Parts&... parts) {
    Spelling text;
    return (text << ... << parts);
}

Value integer_value(Number number);
/// `last` + 1, which may be 2 to the 128th.
Value count_through(Number last);

}  // namespace net
