// The tuples with named items that a date's methods give. A value's `extra` tells which it is,
// by numbers above those of copy_mark.hpp.
#pragma once

#include <array>

#include "host/value/copy_mark.hpp"
#include "host/value/list.hpp"

namespace host {

enum class NamedTuple : uint8_t { iso_calendar_date = literal_mark + 1, struct_time };

struct TupleType {
    std::string_view name;
    std::array<std::string_view, 9> fields;
};

inline Value make_named_tuple(NamedTuple type, std::initializer_list<int64_t> numbers) {
    std::vector<Value> items;
    for (const int64_t number : numbers) items.push_back(Value::of_integer(number));
    return Value::adopt(Kind::list, new List(std::move(items)), PH_TUPLE,
                        static_cast<int32_t>(type));
}

/// Null for any other list.
inline const TupleType* named_tuple_type(const Value& list) {
    static constexpr TupleType types[] = {{"datetime.IsoCalendarDate", {"year", "week", "weekday"}},
                                          {"time.struct_time",
                                           {"tm_year", "tm_mon", "tm_mday", "tm_hour", "tm_min",
                                            "tm_sec", "tm_wday", "tm_yday", "tm_isdst"}}};
    const auto first = static_cast<int32_t>(NamedTuple::iso_calendar_date);
    if (list.variant() != PH_TUPLE || list.extra() < first) return nullptr;
    return &types[list.extra() - first];
}

}  // namespace host
