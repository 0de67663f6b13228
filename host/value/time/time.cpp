#include "host/value/time/time.hpp"

#include <chrono>
#include <cmath>
#include <ctime>

#include "host/support/error.hpp"
#include "host/value/big_integer.hpp"
#include "host/value/numbers.hpp"

namespace host {
namespace {

namespace chrono = std::chrono;

constexpr int64_t days_until(chrono::year_month_day date) {
    return chrono::sys_days(date).time_since_epoch().count();
}

chrono::year_month_day calendar_date(const Value& value) {
    return chrono::sys_days(chrono::days(Days(value.integer()).whole));
}

void check_field(std::string_view name, int64_t value, int64_t least, int64_t most) {
    if (value < least || value > most) fail("{} must be in {}..{}", name, least, most);
}

int64_t start_of_day(const Civil& civil) {
    check_field("year", civil.year, 1, 9999);
    check_field("month", civil.month, 1, 12);
    const chrono::year_month month =
        chrono::year(static_cast<int>(civil.year)) / static_cast<int>(civil.month);
    check_field("day", civil.day, 1, static_cast<unsigned>((month / chrono::last).day()));
    return days_until(month / static_cast<int>(civil.day)) * microseconds::day;
}

int64_t time_of_day(const Civil& civil) {
    check_field("hour", civil.hour, 0, 23);
    check_field("minute", civil.minute, 0, 59);
    check_field("second", civil.second, 0, 59);
    check_field("microsecond", civil.microsecond, 0, microseconds::second - 1);
    return civil.hour * microseconds::hour + civil.minute * microseconds::minute +
           civil.second * microseconds::second + civil.microsecond;
}

Value duration_of(const Value& count) {
    if (!count.is_integer()) fail("a timedelta may be at most 292,000 years long");
    return make_duration(count.integer());
}

Value scale_duration(ph_operator operation, int64_t length, const Value& factor) {
    const Value count = calculate_numbers(operation, Value::of_integer(length), factor);
    return duration_of(count.is_real() ? truncate_real(std::nearbyint(count.real())) : count);
}

Value calculate_durations(ph_operator operation, int64_t a, int64_t b) {
    if (operation == PH_MULTIPLY || operation == PH_POWER) return Value::absent();
    const Value count = calculate_numbers(operation, Value::of_integer(a), Value::of_integer(b));
    return operation == PH_DIVIDE || operation == PH_FLOOR_DIVIDE ? count : duration_of(count);
}

Value shift_moment(ph_operator operation, const Value& moment, int64_t length) {
    const bool is_date = moment.kind() == Kind::date;
    const int64_t step = is_date ? length - Days(length).rest : length;
    const Value moved = calculate_durations(operation, moment.integer(), step);
    return make_moment(moment.kind(), moved.integer(), zone_of(moment));
}

constexpr int32_t seconds_in_day = 86400;

/// The ABI has room for a datetime's offset only. A time's is kept above zero, which stands for
/// none, and `is_local` in the variant, which only stored values have a use for.
Value in_zone(Kind kind, int64_t count, Zone zone) {
    if (!zone) return Value::scalar(kind, count, kind == Kind::time ? 0 : PH_NO_ZONE);
    check_field("a zone's offset in seconds", zone.offset, 1 - seconds_in_day, seconds_in_day - 1);
    const int32_t extra = kind == Kind::time ? zone.offset + seconds_in_day : zone.offset;
    ph_value raw = Value::scalar(kind, count, extra).raw();
    raw.variant = zone.is_local ? 1 : 0;
    return Value::view(raw);
}

bool is_moment(const Value& value) {
    return value.kind() == Kind::date || value.kind() == Kind::datetime;
}

}  // namespace

Zone zone_of(const Value& value) {
    const bool is_local = value.raw().variant != 0;
    if (value.kind() == Kind::datetime) return {value.extra(), is_local};
    if (value.kind() != Kind::time || value.extra() <= 0) return {};
    return {value.extra() - seconds_in_day, is_local};
}

Value make_moment(Kind kind, int64_t wall_clock, Zone zone) {
    const int64_t days = Days(wall_clock).whole;
    if (days < days_until(chrono::year(1) / 1 / 1) ||
        days > days_until(chrono::year(9999) / 12 / 31)) {
        fail("a date must lie in the years 1 to 9999");
    }
    if (kind == Kind::date) return Value::scalar(kind, days * microseconds::day);
    return in_zone(kind, wall_clock, zone);
}

Value make_date(const Civil& civil) { return make_moment(Kind::date, start_of_day(civil)); }

Value make_datetime(const Civil& civil, Zone zone) {
    return make_moment(Kind::datetime, start_of_day(civil) + time_of_day(civil), zone);
}

Value make_time(const Civil& civil, Zone zone) {
    return in_zone(Kind::time, time_of_day(civil), zone);
}

Value current_datetime(bool utc) {
    const int64_t now =
        chrono::floor<chrono::microseconds>(chrono::system_clock::now()).time_since_epoch().count();
    return make_moment(Kind::datetime, utc ? now : now + local_zone(now) * microseconds::second);
}

Civil civil_of(const Value& value) {
    const chrono::year_month_day date = calendar_date(value);
    const int64_t rest = Days(value.integer()).rest;
    return {.year = static_cast<int>(date.year()),
            .month = static_cast<unsigned>(date.month()),
            .day = static_cast<unsigned>(date.day()),
            .hour = rest / microseconds::hour,
            .minute = rest / microseconds::minute % 60,
            .second = rest / microseconds::second % 60,
            .microsecond = rest % microseconds::second};
}

Value date_of(const Value& datetime) { return make_moment(Kind::date, datetime.integer()); }

int weekday_of(const Value& value) {
    return static_cast<int>(chrono::weekday(calendar_date(value)).iso_encoding()) - 1;
}

int day_of_year(const Value& value) {
    const chrono::year_month_day date = calendar_date(value);
    return static_cast<int>(days_until(date) - days_until(date.year() / 1 / 1)) + 1;
}

Value date_from_iso_week(int64_t year, int64_t week, int64_t weekday) {
    check_field("week", week, 1, 53);
    check_field("weekday", weekday, 1, 7);
    const Value in_first_week = make_date({.year = year, .day = 4});
    const auto day_of_week = [&](int64_t day) {
        const int64_t days = 7 * (week - 1) + day - 1 - weekday_of(in_first_week);
        return make_moment(Kind::date, in_first_week.integer() + days * microseconds::day);
    };
    if (civil_of(day_of_week(4)).year != year) fail("the year {} has no week {}", year, week);
    return day_of_week(weekday);
}

int32_t local_zone(int64_t utc) {
    const time_t seconds = chrono::floor<chrono::seconds>(chrono::microseconds(utc)).count();
    tm local{};
    localtime_r(&seconds, &local);
    return static_cast<int32_t>(local.tm_gmtoff);
}

int64_t utc_instant(const Value& datetime) {
    if (has_zone(datetime)) return instant(datetime);
    // Around a change of zone, Python reads the clock in the earlier zone unless only the later
    // fits.
    const int64_t wall_clock = datetime.integer();
    const auto read_in = [&](int32_t zone) { return wall_clock - zone * microseconds::second; };
    const int32_t before = local_zone(wall_clock - microseconds::day);
    const int32_t after = local_zone(read_in(before));
    return read_in(local_zone(read_in(after)) == after ? after : before);
}

Value calculate_times(ph_operator operation, const Value& a, const Value& b) {
    const bool is_sum = operation == PH_ADD || operation == PH_SUBTRACT;
    if (b.kind() == Kind::duration) {
        if (a.kind() == Kind::duration)
            return calculate_durations(operation, a.integer(), b.integer());
        if (is_moment(a) && is_sum) return shift_moment(operation, a, b.integer());
        if (a.is_number() && operation == PH_MULTIPLY)
            return scale_duration(operation, b.integer(), a);
    } else if (a.kind() == Kind::duration) {
        if (is_moment(b) && operation == PH_ADD) return shift_moment(operation, b, a.integer());
        const bool scales = operation == PH_MULTIPLY || operation == PH_DIVIDE ||
                            (operation == PH_FLOOR_DIVIDE && !b.is_real());
        if (b.is_number() && scales) return scale_duration(operation, a.integer(), b);
    } else if (operation == PH_SUBTRACT && is_moment(a) && a.kind() == b.kind()) {
        if (has_zone(a) != has_zone(b))
            fail("can't subtract offset-naive and offset-aware datetimes");
        return make_duration(instant(a) - instant(b));
    }
    return Value::absent();
}

}  // namespace host
