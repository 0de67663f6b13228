// Dates, times and durations as text.
#include "host/support/strftime.hpp"
#include "host/value/time/time.hpp"

namespace host {
namespace {

std::string offset_text(int32_t zone, std::string_view separator) {
    const int32_t seconds = std::abs(zone);
    std::string text = fmt::format("{}{:02}{}{:02}", zone < 0 ? '-' : '+', seconds / 3600,
                                   separator, seconds / 60 % 60);
    if (seconds % 60 != 0) text += fmt::format("{}{:02}", separator, seconds % 60);
    return text;
}

std::string clock_text(const Civil& civil, std::string_view timespec) {
    if (timespec == "auto") timespec = civil.microsecond == 0 ? "seconds" : "microseconds";
    const std::string full = fmt::format("{:02}:{:02}:{:02}.{:06}", civil.hour, civil.minute,
                                         civil.second, civil.microsecond);
    static constexpr std::pair<std::string_view, size_t> sizes[] = {
        {"hours", 2}, {"minutes", 5}, {"seconds", 8}, {"milliseconds", 12}, {"microseconds", 15}};
    for (const auto& [name, size] : sizes) {
        if (name == timespec) return full.substr(0, size);
    }
    fail("unknown timespec '{}'", timespec);
}

std::string duration_str(const Value& duration) {
    const auto days = Days(duration.integer());
    std::string clock = clock_text(civil_of(Value::scalar(Kind::time, days.rest)), "auto");
    if (clock.starts_with('0')) clock.erase(0, 1);
    if (days.whole == 0) return clock;
    return fmt::format("{} day{}, {}", days.whole, std::abs(days.whole) == 1 ? "" : "s", clock);
}

std::string duration_repr(int64_t length) {
    const auto days = Days(length);
    std::string fields;
    const auto add = [&](std::string_view name, int64_t count) {
        if (count != 0) fields += fmt::format("{}{}={}", fields.empty() ? "" : ", ", name, count);
    };
    add("days", days.whole);
    add("seconds", days.rest / microseconds::second);
    add("microseconds", days.rest % microseconds::second);
    return fmt::format("datetime.timedelta({})", fields.empty() ? "0" : fields);
}

std::string clock_fields(const Civil& civil) {
    std::string fields = fmt::format("{}, {}", civil.hour, civil.minute);
    if (civil.second != 0 || civil.microsecond != 0) fields += fmt::format(", {}", civil.second);
    if (civil.microsecond != 0) fields += fmt::format(", {}", civil.microsecond);
    return fields;
}

tm broken_down(const Value& value) {
    const int64_t start = value.kind() == Kind::time ? make_date({.year = 1900}).integer() : 0;
    const auto days = Days(start + value.integer());
    const time_t seconds = days.whole * 24 * 3600 + days.rest / microseconds::second;
    tm fields{};
    gmtime_r(&seconds, &fields);
    fields.tm_isdst = -1;
    fields.tm_zone = "";
    return fields;
}

/// Fills in the directives that Python does not leave to the C library.
std::string expand_own_directives(const Value& value, std::string_view format) {
    std::string expanded;
    while (!format.empty()) {
        const size_t size = format.starts_with("%:z") ? 3 : format.starts_with('%') ? 2 : 1;
        const std::string_view piece = format.substr(0, size);
        format.remove_prefix(piece.size());
        if (piece == "%f") {
            expanded += fmt::format("{:06}", civil_of(value).microsecond);
        } else if (piece == "%Z") {
            if (has_zone(value)) expanded += zone_name(zone_of(value));
        } else if (piece == "%z" || piece == "%:z") {
            if (has_zone(value))
                expanded += offset_text(zone_of(value).offset, size == 3 ? ":" : "");
        } else {
            expanded += piece;
        }
    }
    return expanded;
}

}  // namespace

std::string iso_format(const Value& value, std::string_view separator, std::string_view timespec) {
    const Civil civil = civil_of(value);
    std::string text;
    if (value.kind() != Kind::time) {
        text = fmt::format("{:04}-{:02}-{:02}", civil.year, civil.month, civil.day);
    }
    if (value.kind() == Kind::datetime) text += separator;
    if (value.kind() != Kind::date) text += clock_text(civil, timespec);
    if (const Zone zone = zone_of(value)) text += offset_text(zone.offset, ":");
    return text;
}

std::string format_time(const Value& value, std::string_view format) {
    TextBuffer text;
    append_strftime(text, expand_own_directives(value, format), broken_down(value));
    return std::string(text.view());
}

std::string zone_name(Zone zone) {
    if (zone.is_local) {
        tzset();
        const bool is_summer_time = zone.offset != -timezone;
        return tzname[is_summer_time ? 1 : 0];
    }
    return zone.offset == 0 ? "UTC" : "UTC" + offset_text(zone.offset, ":");
}

std::string zone_repr(Zone zone) {
    if (zone.offset == 0 && !zone.is_local) return "datetime.timezone.utc";
    return fmt::format("datetime.timezone({}{})", duration_repr(zone.offset * microseconds::second),
                       zone.is_local ? ", '" + zone_name(zone) + "'" : "");
}

std::string time_str(const Value& value) {
    return value.kind() == Kind::duration ? duration_str(value) : iso_format(value, " ");
}

std::string time_repr(const Value& value) {
    if (value.kind() == Kind::duration) return duration_repr(value.integer());
    const Civil civil = civil_of(value);
    const std::string zone = has_zone(value) ? ", tzinfo=" + zone_repr(zone_of(value)) : "";
    if (value.kind() == Kind::time)
        return fmt::format("datetime.time({}{})", clock_fields(civil), zone);
    const std::string date = fmt::format("{}, {}, {}", civil.year, civil.month, civil.day);
    if (value.kind() == Kind::date) return fmt::format("datetime.date({})", date);
    return fmt::format("datetime.datetime({}, {}{})", date, clock_fields(civil), zone);
}

}  // namespace host
