// Dates, times and durations as text.
#include <ctime>

#include "host/support/limits.hpp"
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

std::string zone_repr(int32_t zone) {
    if (zone == 0) return "datetime.timezone.utc";
    return fmt::format("datetime.timezone({})", duration_repr(zone * microseconds::second));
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
            if (has_zone(value)) expanded += zone_name(value.extra());
        } else if (piece == "%z" || piece == "%:z") {
            if (has_zone(value)) expanded += offset_text(value.extra(), size == 3 ? ":" : "");
        } else {
            expanded += piece;
        }
    }
    return expanded;
}

std::string c_strftime(const char* pattern, const tm& fields) {
    // strftime gives 0 both for an empty result and for want of room, so Python stops at this size.
    const size_t most = std::min(256 * std::strlen(pattern) + 1024, limits::text_size);
    std::string text;
    for (size_t room = 1024; text.empty() && room <= most; room *= 2) {
        text.resize(room);
        text.resize(strftime(text.data(), room, pattern, &fields));
    }
    return text;
}

}  // namespace

std::string iso_format(const Value& value, std::string_view separator, std::string_view timespec) {
    const Civil civil = civil_of(value);
    if (value.kind() == Kind::time) return clock_text(civil, timespec);
    std::string text = fmt::format("{:04}-{:02}-{:02}", civil.year, civil.month, civil.day);
    if (value.kind() == Kind::datetime) text.append(separator).append(clock_text(civil, timespec));
    if (has_zone(value)) text += offset_text(value.extra(), ":");
    return text;
}

std::string format_time(const Value& value, std::string_view format) {
    const std::string pattern = expand_own_directives(value, format);
    const tm fields = broken_down(value);
    std::string text = c_strftime(pattern.c_str(), fields);
    for (size_t zero = 0; (zero = pattern.find('\0', zero)) != std::string::npos; ++zero) {
        check_text_size(text.append(1, '\0').append(c_strftime(&pattern[zero + 1], fields)).size());
    }
    return text;
}

std::string zone_name(int32_t zone) { return zone == 0 ? "UTC" : "UTC" + offset_text(zone, ":"); }

std::string time_str(const Value& value) {
    return value.kind() == Kind::duration ? duration_str(value) : iso_format(value, " ");
}

std::string time_repr(const Value& value) {
    if (value.kind() == Kind::duration) return duration_repr(value.integer());
    const Civil civil = civil_of(value);
    if (value.kind() == Kind::time) return fmt::format("datetime.time({})", clock_fields(civil));
    const std::string date = fmt::format("{}, {}, {}", civil.year, civil.month, civil.day);
    if (value.kind() == Kind::date) return fmt::format("datetime.date({})", date);
    const std::string zone = has_zone(value) ? ", tzinfo=" + zone_repr(value.extra()) : "";
    return fmt::format("datetime.datetime({}, {}{})", date, clock_fields(civil), zone);
}

}  // namespace host
