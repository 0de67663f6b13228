// Python's date, datetime, time and timedelta, as the ABI counts them in microseconds.
#pragma once

#include "host/value/value.hpp"

namespace host {

namespace microseconds {
inline constexpr int64_t second = 1'000'000;
inline constexpr int64_t minute = 60 * second;
inline constexpr int64_t hour = 60 * minute;
inline constexpr int64_t day = 24 * hour;
}  // namespace microseconds

/// What a calendar and a wall clock show.
struct Civil {
    int64_t year = 1970;
    int64_t month = 1;
    int64_t day = 1;
    int64_t hour = 0;
    int64_t minute = 0;
    int64_t second = 0;
    int64_t microsecond = 0;
};

/// A fixed distance from UTC, or none.
struct Zone {
    Zone() = default;
    Zone(int32_t seconds_east, bool local = false) : offset(seconds_east), is_local(local) {}
    explicit operator bool() const { return offset != PH_NO_ZONE; }

    int32_t offset = PH_NO_ZONE;  ///< in seconds east
    bool is_local = false;        ///< taken from this machine's clock, so it has a name such as CET
};

// Each throws when a field, or the zone, is out of range.
Value make_date(const Civil& civil);
Value make_datetime(const Civil& civil, Zone zone = {});
Value make_time(const Civil& civil, Zone zone = {});
/// A date or a datetime from the ABI's count. Throws outside the years 1 to 9999.
Value make_moment(Kind kind, int64_t wall_clock, Zone zone = {});
inline Value make_duration(int64_t length) { return Value::scalar(Kind::duration, length); }

/// Without a zone, as Ansible's now() gives it.
Value current_datetime(bool utc);

inline bool is_temporal(const Value& value) {
    return value.kind() >= Kind::date && value.kind() <= Kind::duration;
}
/// Only a datetime or a time may have one.
Zone zone_of(const Value& value);
inline bool has_zone(const Value& value) { return static_cast<bool>(zone_of(value)); }
/// The value's count of microseconds, moved to UTC if it has a zone.
inline int64_t instant(const Value& value) {
    const Zone zone = zone_of(value);
    return value.integer() - (zone ? zone.offset * microseconds::second : 0);
}

/// Whole days, rounded down, and the microseconds that are left.
struct Days {
    explicit Days(int64_t count)
        : whole(count / microseconds::day), rest(count % microseconds::day) {
        if (rest >= 0) return;
        --whole;
        rest += microseconds::day;
    }
    int64_t whole;
    int64_t rest;
};

/// Of a date, a datetime or a time.
Civil civil_of(const Value& value);
Value date_of(const Value& datetime);
/// Monday is 0.
int weekday_of(const Value& value);
/// The first of January is 1.
int day_of_year(const Value& value);

/// The date of an ISO 8601 year, week and weekday, where Monday is 1.
Value date_from_iso_week(int64_t year, int64_t week, int64_t weekday);

/// The zone that this machine's clock is in at an instant.
int32_t local_zone(int64_t utc);
/// A datetime's instant, taking one without a zone as local time.
int64_t utc_instant(const Value& datetime);

/// Absent when the operands do not suit the operator.
Value calculate_times(ph_operator operation, const Value& a, const Value& b);

/// Python's isoformat(), of a date, a datetime or a time.
std::string iso_format(const Value& value, std::string_view separator = "T",
                       std::string_view timespec = "auto");
/// Python's strftime(), of a date, a datetime or a time.
std::string format_time(const Value& value, std::string_view format);
/// "UTC", "UTC+02:00" or "CEST".
std::string zone_name(Zone zone);
std::string zone_repr(Zone zone);
std::string time_str(const Value& value);
std::string time_repr(const Value& value);

/// Python's datetime.strptime(), in the C locale.
Value parse_time(std::string_view text, std::string_view format);
/// Python's fromisoformat(), for a date, a datetime or a time.
Value parse_iso_time(Kind kind, std::string_view text);

}  // namespace host
