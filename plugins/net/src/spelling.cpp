#include "spelling.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace net {
namespace {

constexpr int group_count = 8;

uint32_t group_of(const Address& address, int index) {
    return static_cast<uint16_t>(address.number >> (16 * (group_count - 1 - index)));
}

struct Run {
    int begin = 0;
    int size = 0;
};

/// The first of the longest runs of groups that are zero.
Run longest_zeros(const Address& address) {
    Run longest;
    Run current;
    for (int index = 0; index < group_count; ++index) {
        if (group_of(address, index) != 0) {
            current = {index + 1, 0};
        } else if (++current.size > longest.size) {
            longest = current;
        }
    }
    return longest;
}

struct SmallDecimal {
    char digits[3];
    uint8_t size;
};

/// Octets and prefix lengths are most of what gets printed.
constexpr auto small_decimals = [] {
    std::array<SmallDecimal, 256> table{};
    for (size_t number = 0; number < table.size(); ++number) {
        SmallDecimal& entry = table[number];
        for (const size_t unit : {100, 10, 1}) {
            if (number >= unit || unit == 1) {
                entry.digits[entry.size++] = static_cast<char>('0' + number / unit % 10);
            }
        }
    }
    return table;
}();

/// May write up to four bytes. Gives the count of digits.
size_t write_small(char* out, uint8_t number) {
    std::memcpy(out, &small_decimals[number], sizeof(SmallDecimal));
    return small_decimals[number].size;
}

}  // namespace

Spelling& Spelling::operator<<(const char* literal) {
    for (const char c : std::string_view(literal)) *this << c;
    return *this;
}

Spelling& Spelling::operator<<(const Address& address) {
    const bool is_compatible = address.number > 0xffff && address.number >> ipv4_bits == 0;
    if (!address.is_ipv4()) {
        if (!is_compatible) return canonical(address);
        *this << "::";
    }
    dotted_quad(static_cast<uint32_t>(address.number));
    return *this;
}

Spelling& Spelling::operator<<(const Network& network) {
    return *this << network.address << '/' << static_cast<Number>(network.prefix);
}

Spelling& Spelling::operator<<(Number number) {
    if (number < small_decimals.size()) {
        size_ += write_small(data_ + size_, static_cast<uint8_t>(number));
        return *this;
    }
    const size_t begin = size_;
    for (; number != 0; number /= 10) *this << static_cast<char>('0' + number % 10);
    std::reverse(data_ + begin, data_ + size_);
    return *this;
}

Spelling& Spelling::hex(uint32_t number, int least_digits, bool upper_case) {
    const char* const digits = upper_case ? "0123456789ABCDEF" : "0123456789abcdef";
    const int count = std::max(least_digits, static_cast<int>(std::bit_width(number) + 3) / 4);
    for (int place = count - 1; place >= 0; --place) *this << digits[number >> (4 * place) & 0xfU];
    return *this;
}

Spelling& Spelling::groups(const Address& address, int begin, int end, int least_digits) {
    for (int index = begin; index < end; ++index) {
        if (index > begin) *this << ':';
        hex(group_of(address, index), least_digits);
    }
    return *this;
}

Spelling& Spelling::canonical(const Address& address) {
    if (address.is_ipv4()) return *this << address;
    if (address.is_mapped()) return *this << "::ffff:" << address.low_ipv4();
    const Run zeros = longest_zeros(address);
    if (zeros.size < 2) return groups(address, 0, group_count);
    groups(address, 0, zeros.begin) << "::";
    return groups(address, zeros.begin + zeros.size, group_count);
}

void Spelling::dotted_quad(uint32_t number) {
    char* out = data_ + size_;
    for (const unsigned shift : {24U, 16U, 8U, 0U}) {
        out += write_small(out, static_cast<uint8_t>(number >> shift));
        *out++ = '.';
    }
    size_ = out - 1 - data_;
}

Value integer_value(Number number) {
    if (number <= std::numeric_limits<int64_t>::max()) return static_cast<int64_t>(number);
    return Value::integer_from((Spelling() << number).view());
}

Value count_through(Number last) {
    return last < ~Number{0} ? integer_value(last + 1) : integer_value(last).operate(PH_ADD, 1);
}

}  // namespace net
