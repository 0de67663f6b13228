// The named queries of ipaddr.
#pragma once

#include "arguments.hpp"

namespace net {

/// An address that is being asked about.
struct Asked : Subject {
    /// What a query that only filters gives back: the text, or a number's usual spelling.
    Value as_given() const { return is_numeric ? spell(*this) : text; }

    const Value& text;
};

using Answer = Value (*)(const Asked&);

/// Null when there is no such query.
Answer find_query(std::string_view name);

/// The usual spelling, with a prefix length only if it came with one.
Value normalised(const Asked& asked);
/// An IPv6 address in brackets.
Value wrapped(const Asked& asked);

}  // namespace net
