// The methods and properties of dates, datetimes, times and durations. A template has no way to
// name a class, so it reaches class methods such as strptime() through any instance.
#include "host/value/time/time.hpp"

#include <algorithm>
#include <cmath>

#include "host/value/methods/groups.hpp"
#include "host/value/named_tuple.hpp"
#include "host/value/numbers.hpp"
#include "host/value/parameters.hpp"
#include "host/value/text/unicode.hpp"

namespace host::methods {
namespace {

constexpr int64_t epoch_ordinal = 719'163;

/// A datetime's `tzinfo`.
class TimeZone final : public Object {
public:
    explicit TimeZone(Zone given) : zone(given) {}
    std::string_view type_name() const override { return "timezone"; }
    void print(std::string& out) const override { out += zone_name(zone); }
    void print_repr(std::string& out) const override { out += zone_repr(zone); }

    const Zone zone;
};

Zone zone_argument(const Value& tzinfo, Zone if_absent = {}) {
    if (tzinfo.is_absent()) return if_absent;
    if (tzinfo.is_none()) return {};
    const TimeZone* given = object_as<TimeZone>(tzinfo);
    if (given == nullptr) reject_argument(tzinfo, "a time zone", "None or a datetime's tzinfo");
    return given->zone;
}

/// What a clock in the zone shows at an instant. With no zone, the local clock.
Value clock_at(Kind kind, int64_t utc, Zone zone) {
    const int32_t offset = zone ? zone.offset : local_zone(utc);
    return make_moment(kind, utc + offset * microseconds::second, zone);
}

int64_t timestamp_argument(const Value& timestamp) {
    if (!timestamp.is_number()) reject_argument(timestamp, "a timestamp", "a number");
    double seconds = 0;
    const double fraction = std::modf(to_real(timestamp), &seconds);
    if (!std::isless(std::abs(seconds), 1e12)) fail("a timestamp must lie in the years 1 to 9999");
    return static_cast<int64_t>(seconds) * microseconds::second + std::llrint(fraction * 1e6);
}

struct Field {
    std::string_view name;
    int64_t Civil::*member;
};

constexpr Field all_fields[] = {
    {"year", &Civil::year},
    {"month", &Civil::month},
    {"day", &Civil::day},
    {"hour", &Civil::hour},
    {"minute", &Civil::minute},
    {"second", &Civil::second},
    {"microsecond", &Civil::microsecond},
};

std::span<const Field> fields_of(const Value& self) {
    const std::span<const Field> fields = all_fields;
    return self.kind() == Kind::date   ? fields.first(3)
           : self.kind() == Kind::time ? fields.last(4)
                                       : fields;
}

Value make_like(const Value& self, const Civil& civil, Zone zone = {}) {
    if (self.kind() == Kind::datetime) return make_datetime(civil, zone);
    return self.kind() == Kind::date ? make_date(civil) : make_time(civil, zone);
}

/// Makes a method of a function that needs nothing but the value.
template <Value (*function)(const Value&)>
Value plain(const Value& self, const Arguments& arguments) {
    expect_no_arguments("this method", arguments);
    return function(self);
}

Value replace(const Value& self, const Arguments& arguments) {
    const std::span<const Field> fields = fields_of(self);
    std::vector<std::string_view> names;
    for (const Field& field : fields) names.push_back(field.name);
    if (self.kind() != Kind::date) names.emplace_back("tzinfo");
    std::vector<Value> given(arguments.positional.begin(), arguments.positional.end());
    given.resize(fields.size() + 1, Value::absent());
    bind_by_name("replace", arguments, names, 0, given.data());
    Civil civil = civil_of(self);
    for (size_t i = 0; i < fields.size(); ++i) {
        int64_t& field = civil.*fields[i].member;
        field = integer_argument(given[i], fields[i].name, field);
    }
    return make_like(self, civil, zone_argument(given.back(), zone_of(self)));
}

Value strftime(const Value& self, const Arguments& arguments) {
    const auto [format] = bind_arguments("strftime", arguments, {"format"});
    return Value::of_text(format_time(self, text_argument(format, "format")));
}

std::string_view timespec_argument(const Value& timespec) {
    return timespec.is_absent() ? "auto" : text_argument(timespec, "timespec");
}

Value date_isoformat(const Value& self) { return Value::of_text(iso_format(self)); }

Value time_isoformat(const Value& self, const Arguments& arguments) {
    const auto [timespec] = bind_arguments("isoformat", arguments, {"timespec"}, 0);
    return Value::of_text(iso_format(self, "", timespec_argument(timespec)));
}

Value datetime_isoformat(const Value& self, const Arguments& arguments) {
    const auto [sep, timespec] = bind_arguments("isoformat", arguments, {"sep", "timespec"}, 0);
    const std::string_view separator = sep.is_absent() ? "T" : text_argument(sep, "sep");
    if (count_characters(separator) != 1) fail("sep must be one character");
    return Value::of_text(iso_format(self, separator, timespec_argument(timespec)));
}

Value ctime(const Value& self) {
    return Value::of_text(
        fmt::format("{} {:04}", format_time(self, "%a %b %e %T"), civil_of(self).year));
}

Value weekday(const Value& self) { return Value::of_integer(weekday_of(self)); }
Value isoweekday(const Value& self) { return Value::of_integer(weekday_of(self) + 1); }
Value toordinal(const Value& self) {
    return Value::of_integer(Days(self.integer()).whole + epoch_ordinal);
}

Value isocalendar(const Value& self) {
    const int day = weekday_of(self);
    const Value thursday =
        Value::scalar(Kind::date, self.integer() + (3 - day) * microseconds::day);
    return make_named_tuple(NamedTuple::iso_calendar_date,
                            {civil_of(thursday).year, (day_of_year(thursday) + 6) / 7, day + 1});
}

Value struct_time(const Value& self, int64_t is_dst) {
    const Civil civil = civil_of(self);
    return make_named_tuple(NamedTuple::struct_time,
                            {civil.year, civil.month, civil.day, civil.hour, civil.minute,
                             civil.second, weekday_of(self), day_of_year(self), is_dst});
}

Value timetuple(const Value& self) { return struct_time(self, -1); }
Value utctimetuple(const Value& self) {
    return struct_time(make_moment(Kind::datetime, instant(self)), 0);
}
Value time_of(const Value& self) { return make_time(civil_of(self)); }
Value timetz(const Value& self) { return make_time(civil_of(self), zone_of(self)); }
Value nothing(const Value& /*self*/) { return {}; }

Value in_seconds(int64_t count) {
    return calculate_numbers(PH_DIVIDE, Value::of_integer(count),
                             Value::of_integer(microseconds::second));
}

Value timestamp(const Value& self) { return in_seconds(utc_instant(self)); }
Value total_seconds(const Value& self) { return in_seconds(self.integer()); }

Value utcoffset(const Value& self) {
    return has_zone(self) ? make_duration(zone_of(self).offset * microseconds::second) : Value();
}

Value tzname(const Value& self) {
    return has_zone(self) ? Value::of_text(zone_name(zone_of(self))) : Value();
}

Value astimezone(const Value& self, const Arguments& arguments) {
    const auto [tz] = bind_arguments("astimezone", arguments, {"tz"}, 0);
    const int64_t utc = utc_instant(self);
    return clock_at(Kind::datetime, utc,
                    is_given(tz) ? zone_argument(tz) : Zone(local_zone(utc), true));
}

Value today(const Value& self) {
    return make_moment(self.kind(), current_datetime(false).integer());
}
Value utcnow(const Value& /*self*/) { return current_datetime(true); }

Value now(const Value& /*self*/, const Arguments& arguments) {
    const auto [tz] = bind_arguments("now", arguments, {"tz"}, 0);
    return clock_at(Kind::datetime, current_datetime(true).integer(), zone_argument(tz));
}

Value fromtimestamp(const Value& self, const Arguments& arguments) {
    const auto [seconds, tz] = bind_arguments("fromtimestamp", arguments, {"timestamp", "tz"}, 1);
    return clock_at(self.kind(), timestamp_argument(seconds), zone_argument(tz));
}

Value utcfromtimestamp(const Value& /*self*/, const Arguments& arguments) {
    const auto [seconds] = bind_arguments("utcfromtimestamp", arguments, {"_timestamp"});
    return make_moment(Kind::datetime, timestamp_argument(seconds));
}

Value fromordinal(const Value& self, const Arguments& arguments) {
    const auto [ordinal] = bind_arguments("fromordinal", arguments, {"_ordinal"});
    const int64_t days =
        std::clamp<int64_t>(integer_argument(ordinal, "an ordinal"), 0, 10'000'000);
    return make_moment(self.kind(), (days - epoch_ordinal) * microseconds::day);
}

Value fromisocalendar(const Value& self, const Arguments& arguments) {
    const auto [year, week, day] =
        bind_arguments("fromisocalendar", arguments, {"year", "week", "day"});
    const Value found =
        date_from_iso_week(integer_argument(year, "year"), integer_argument(week, "week"),
                           integer_argument(day, "day"));
    return make_moment(self.kind(), found.integer());
}

Value fromisoformat(const Value& self, const Arguments& arguments) {
    const auto [text] = bind_arguments("fromisoformat", arguments, {"_string"});
    return parse_iso_time(self.kind(), text_argument(text, "the argument to fromisoformat()"));
}

Value strptime(const Value& /*self*/, const Arguments& arguments) {
    const auto [text, format] = bind_arguments("strptime", arguments, {"_string", "_format"});
    return parse_time(text_argument(text, "the time to parse"),
                      text_argument(format, "the format"));
}

Value combine(const Value& /*self*/, const Arguments& arguments) {
    const auto [day, clock, tzinfo] =
        bind_arguments("combine", arguments, {"date", "time", "tzinfo"}, 2);
    if (day.kind() != Kind::date && day.kind() != Kind::datetime)
        reject_argument(day, "date", "a date");
    if (clock.kind() != Kind::time) reject_argument(clock, "time", "a time");
    return make_moment(Kind::datetime, date_of(day).integer() + clock.integer(),
                       zone_argument(tzinfo, zone_of(clock)));
}

Value duration_property(const Value& self, std::string_view name) {
    const auto days = Days(self.integer());
    if (name == "days") return Value::of_integer(days.whole);
    if (name == "seconds") return Value::of_integer(days.rest / microseconds::second);
    if (name == "microseconds") return Value::of_integer(days.rest % microseconds::second);
    return Value::absent();
}

constexpr Method of_calendars[] = {
    {"replace", replace},
    {"strftime", strftime},
    {"ctime", plain<ctime>},
    {"weekday", plain<weekday>},
    {"isoweekday", plain<isoweekday>},
    {"isocalendar", plain<isocalendar>},
    {"toordinal", plain<toordinal>},
    {"timetuple", plain<timetuple>},
    {"today", plain<today>},
    {"fromtimestamp", fromtimestamp},
    {"fromordinal", fromordinal},
    {"fromisocalendar", fromisocalendar},
    {"fromisoformat", fromisoformat},
};

constexpr Method of_dates[] = {{"isoformat", plain<date_isoformat>}};

constexpr Method of_datetimes[] = {
    {"isoformat", datetime_isoformat},
    {"date", plain<date_of>},
    {"time", plain<time_of>},
    {"timetz", plain<timetz>},
    {"timestamp", plain<timestamp>},
    {"utctimetuple", plain<utctimetuple>},
    {"utcoffset", plain<utcoffset>},
    {"tzname", plain<tzname>},
    {"dst", plain<nothing>},
    {"astimezone", astimezone},
    {"now", now},
    {"utcnow", plain<utcnow>},
    {"utcfromtimestamp", utcfromtimestamp},
    {"strptime", strptime},
    {"combine", combine},
};

constexpr Method of_times[] = {
    {"replace", replace},
    {"strftime", strftime},
    {"isoformat", time_isoformat},
    {"fromisoformat", fromisoformat},
    {"utcoffset", plain<utcoffset>},
    {"tzname", plain<tzname>},
    {"dst", plain<nothing>},
};

constexpr Method of_durations[] = {{"total_seconds", plain<total_seconds>}};

}  // namespace

Value time_property(const Value& self, std::string_view name) {
    if (name == "resolution")
        return make_duration(self.kind() == Kind::date ? microseconds::day : 1);
    if (self.kind() == Kind::duration) return duration_property(self, name);
    for (const Field& field : fields_of(self)) {
        if (field.name == name) return Value::of_integer(civil_of(self).*field.member);
    }
    if (name == "min") return make_like(self, {.year = 1});
    if (name == "max") return make_like(self, {9999, 12, 31, 23, 59, 59, 999'999});
    if (self.kind() == Kind::date) return Value::absent();
    if (name == "tzinfo") return has_zone(self) ? make_object<TimeZone>(zone_of(self)) : Value();
    return name == "fold" ? Value::of_integer(0) : Value::absent();
}

constexpr Group calendar = of_calendars;
constexpr Group date = of_dates;
constexpr Group datetime = of_datetimes;
constexpr Group time = of_times;
constexpr Group duration = of_durations;

}  // namespace host::methods
