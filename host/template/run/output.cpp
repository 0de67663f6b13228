#include "host/template/run/output.hpp"

#include <charconv>

#include "host/support/limits.hpp"
#include "host/template/run/finish.hpp"
#include "host/value/print.hpp"
#include "host/value/undefined.hpp"

namespace host {
namespace {

std::string printed_in_text(const Value& value) {
    if (value.is_none() || value.kind() == Kind::omit) return {};
    if (value.is_bytes()) return std::string(value.text());
    return str(value.is_container() ? finish_for_text(value) : value);
}

}  // namespace

void Buffer::grow(size_t more) {
    const size_t used = size();
    check_text_size(used + more);
    // realloc moves a large block by remapping its pages, so a long output is never held twice.
    const size_t capacity = std::max<size_t>(4096, std::min(2 * (used + more), limits::text_size));
    auto* moved = static_cast<char*>(std::realloc(start_, capacity));
    if (moved == nullptr) throw std::bad_alloc();
    start_ = moved;
    end_ = moved + used;
    limit_ = moved + capacity;
}

void Buffer::append_printed(const Value& value) {
    if (!value.is_integer()) return append(str(value));
    constexpr size_t most_digits = 20;
    reserve(most_digits);
    end_ = std::to_chars(end_, limit_, value.integer()).ptr;
}

void Buffer::insert(size_t offset, std::string_view text) {
    reserve(text.size());
    std::memmove(start_ + offset + text.size(), start_ + offset, size() - offset);
    end_ += text.copy(start_ + offset, text.size());
}

void Output::write_unusual(const Value& value) {
    if (require_defined(value).is_none()) return;
    if (pieces_++ > 0) return mark_.buffer.append(printed_in_text(value));
    first_ = value;
    if (value.is_text()) mark_.buffer.append(value);
}

std::string_view Output::text() {
    if (!first_.is_text() && !first_.is_none()) {
        mark_.buffer.insert(mark_.start, printed_in_text(std::exchange(first_, {})));
    }
    return mark_.text();
}

Value Output::value() { return pieces_ > 1 ? Value::of_text(text()) : first_; }

}  // namespace host
