#include "host/template/run/output.hpp"

#include <charconv>

#include "host/support/limits.hpp"
#include "host/template/run/finish.hpp"
#include "host/template/run/ownership.hpp"
#include "host/value/print.hpp"
#include "host/value/undefined.hpp"

namespace host {
namespace {

std::string printed_in_text(const Value& value) {
    if (value.is_none() || value.kind() == Kind::omit) return {};
    if (value.is_bytes()) return std::string(value.text());
    return str(value.is_container() ? finish_for_text(value) : value);
}

bool may_yet_change(const Value& container) {
    return container.cell()->writable && container.cell()->references > 1 && !is_literal(container);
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

[[gnu::noinline]] void Buffer::append_other(const Value& value) { append(str(value)); }

void Buffer::append_printed(const Value& value) {
    if (value.is_text()) return append(value.text());
    if (!value.is_integer()) return append_other(value);
    constexpr size_t most_digits = 20;
    reserve(most_digits);
    end_ = std::to_chars(end_, limit_, value.integer()).ptr;
}

void Output::write_unusual(const Value& value) {
    if (value.is_none()) return;
    if (value.is_undefined()) {
        if (stops_at_undefined || is_failure(value)) throw_undefined(value);
        if (!only_.is_undefined()) only_ = value;
        is_joining_ = true;
    } else if (is_joining_) {
        join(value);
    } else if (only_.is_none()) {
        only_ = as_output(value);
    } else {
        start_joining();
        join(value);
    }
}

void Output::join(const Value& value) {
    if (value.is_text() || value.is_number()) {
        mark_.buffer.append(value);
    } else if (value.is_container() && may_yet_change(value)) {
        unprinted_.emplace_back(mark_.text().size(), value);
    } else {
        mark_.buffer.append(printed_in_text(value));
    }
}

void Output::print_containers() {
    const std::string written(mark_.text());
    mark_.buffer.truncate(mark_.start);
    size_t copied = 0;
    for (const auto& [offset, container] : std::exchange(unprinted_, {})) {
        extend(std::string_view(written).substr(copied, offset - copied));
        extend(printed_in_text(container));
        copied = offset;
    }
    extend(std::string_view(written).substr(copied));
}

}  // namespace host
