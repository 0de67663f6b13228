// Python's strptime(). A directive takes the longest text that lets the rest of the format match.
#include <strings.h>

#include <ctime>

#include "host/support/error.hpp"
#include "host/value/print.hpp"
#include "host/value/text/scanner.hpp"
#include "host/value/text/unicode.hpp"
#include "host/value/time/time.hpp"

namespace host {
namespace {

struct NumberDirective {
    char letter;
    size_t fewest_digits, most_digits;
    int64_t least, most;
};

constexpr NumberDirective number_directives[] = {
    {'Y', 4, 4, 0, 9999}, {'G', 4, 4, 0, 9999}, {'y', 2, 2, 0, 99}, {'m', 1, 2, 1, 12},
    {'d', 1, 2, 1, 31},   {'j', 1, 3, 1, 366},  {'H', 1, 2, 0, 23}, {'I', 1, 2, 1, 12},
    {'M', 1, 2, 0, 59},   {'S', 1, 2, 0, 61},   {'U', 1, 2, 0, 53}, {'W', 1, 2, 0, 53},
    {'V', 1, 2, 0, 53},   {'w', 1, 1, 0, 6},    {'u', 1, 1, 1, 7},  {'f', 1, 6, 0, 999'999},
};

constexpr std::string_view month_names[] = {"January",   "February", "March",    "April",
                                            "May",       "June",     "July",     "August",
                                            "September", "October",  "November", "December"};
constexpr std::string_view day_names[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                          "Friday", "Saturday", "Sunday"};
constexpr std::string_view half_day_names[] = {"AM", "PM"};

bool skip_word(Scanner& text, std::string_view word) {
    const bool found = text.rest.size() >= word.size() &&
                       strncasecmp(text.rest.data(), word.data(), word.size()) == 0;
    if (found) text.take(word.size());
    return found;
}

bool skip_spaces(Scanner& text) {
    const size_t size = text.rest.size();
    while (!text.at_end() && is_space(character_at(text.rest, 0)))
        text.take(character_end(text.rest, 0));
    return text.rest.size() < size;
}

/// Spells out %c, %x and %X. No directive may come twice, which also bounds the search for a match.
std::string checked_format(std::string_view format) {
    std::string spelled;
    for (Scanner scanner{format}; spelled += scanner.take_until("%"), scanner.skip('%');) {
        const std::string_view letter = scanner.take(1);
        if (letter.empty()) fail("stray % at the end of the format");
        if (letter.find_first_of("YGymdjHIMSUWVwufaAbBpzZcxX%") != 0) {
            fail("{} is a bad directive in the format", repr(Value::of_text(letter)));
        }
        spelled += letter == "c"   ? "%a %b %d %H:%M:%S %Y"
                   : letter == "x" ? "%m/%d/%y"
                   : letter == "X" ? "%H:%M:%S"
                                   : "%" + std::string(letter);
    }
    std::string seen;
    for (size_t at = 0; (at = spelled.find('%', at)) != std::string::npos; at += 2) {
        const char letter = spelled[at + 1];
        if (seen.find(letter) != std::string::npos) fail("the format has %{} twice", letter);
        if (letter != '%') seen += letter;
    }
    return spelled;
}

/// What the directives have read so far.
struct Reading {
    void record(char letter, int64_t number);
    Value finish();
    Value start_of_day() const;

    Civil civil{.year = 1900};
    int32_t zone = PH_NO_ZONE;
    bool on_12_hour_clock = false;
    bool is_afternoon = false;
    int64_t first_weekday = 0;  ///< of the weeks that `week` counts; Monday is 0
    // Each is -1 until it is read.
    int64_t weekday = -1;
    int64_t week = -1;
    int64_t day_in_year = -1;
    int64_t iso_year = -1;
    int64_t iso_week = -1;
};

void Reading::record(char letter, int64_t number) {
    if (letter == 'H' || letter == 'I') on_12_hour_clock = letter == 'I';
    if (letter == 'U' || letter == 'W') first_weekday = letter == 'U' ? 6 : 0;
    switch (letter) {
        case 'Y': civil.year = number; break;
        case 'y': civil.year = number + (number <= 68 ? 2000 : 1900); break;
        case 'm':
        case 'b':
        case 'B': civil.month = number; break;
        case 'd': civil.day = number; break;
        case 'H':
        case 'I': civil.hour = number; break;
        case 'p': is_afternoon = number == 2; break;
        case 'M': civil.minute = number; break;
        case 'S': civil.second = number; break;
        case 'f': civil.microsecond = number; break;
        case 'a':
        case 'A':
        case 'u':
        case 'w': weekday = (number + 6) % 7; break;
        case 'U':
        case 'W': week = number; break;
        case 'j': day_in_year = number; break;
        case 'G': iso_year = number; break;
        case 'V': iso_week = number; break;
        case 'z': zone = static_cast<int32_t>(number); break;
        default: break;
    }
}

Value Reading::start_of_day() const {
    if (iso_year >= 0 || iso_week >= 0) {
        if (iso_year < 0 || iso_week < 0 || weekday < 0 || day_in_year >= 0) {
            fail("%G and %V must be used together, with a weekday and without %j");
        }
        if (week < 0) return date_from_iso_week(iso_year, iso_week, weekday + 1);
    }
    if (day_in_year < 0 && (week < 0 || weekday < 0)) return make_date(civil);
    const Value new_year = make_date({.year = civil.year});
    int64_t days = day_in_year - 1;
    if (day_in_year < 0) {
        const int64_t lead = (weekday_of(new_year) - first_weekday + 7) % 7;
        const int64_t week_start = week == 0 ? -lead : (7 - lead) % 7 + 7 * (week - 1);
        days = week_start + (weekday - first_weekday + 7) % 7;
    }
    return make_moment(Kind::date, new_year.integer() + days * microseconds::day);
}

Value Reading::finish() {
    if (on_12_hour_clock) civil.hour = civil.hour % 12 + (is_afternoon ? 12 : 0);
    return make_moment(Kind::datetime, start_of_day().integer() + make_time(civil).integer(), zone);
}

class Matcher {
public:
    bool match(Scanner text, Scanner format);

    Reading reading;
    std::string_view left_over;

private:
    bool match_directive(char letter, Scanner text, Scanner format);
    bool match_number(const NumberDirective& directive, Scanner text, Scanner format);
    bool match_name(char letter, std::span<const std::string_view> names, Scanner text,
                    Scanner format);
    bool match_offset(Scanner text, Scanner format);
    /// Takes a candidate, if the rest of the format then matches.
    bool go_on(char letter, int64_t number, Scanner text, Scanner format) {
        const Reading before = reading;
        reading.record(letter, number);
        if (match(text, format)) return true;
        reading = before;
        return false;
    }
};

bool Matcher::match_number(const NumberDirective& directive, Scanner text, Scanner format) {
    const bool is_padded = directive.letter == 'd' && text.skip(' ');
    const std::string_view digits =
        Scanner(text).take_digits(is_padded ? 1 : directive.most_digits);
    for (size_t size = digits.size(); size >= directive.fewest_digits; --size) {
        int64_t number = decimal_value(digits.substr(0, size));
        if (number < directive.least || number > directive.most) continue;
        if (directive.letter == 'f') number = millionths(digits.substr(0, size));
        if (go_on(directive.letter, number, {text.rest.substr(size)}, format)) return true;
    }
    return false;
}

bool Matcher::match_name(char letter, std::span<const std::string_view> names, Scanner text,
                         Scanner format) {
    const size_t size = letter == 'a' || letter == 'b' ? 3 : SIZE_MAX;
    for (size_t i = 0; i < names.size(); ++i) {
        Scanner after = text;
        if (skip_word(after, names[i].substr(0, size)) &&
            go_on(letter, static_cast<int64_t>(i) + 1, after, format)) {
            return true;
        }
    }
    return false;
}

/// Z, +HHMM or +HHMMSS, with a colon between all the parts or none.
bool Matcher::match_offset(Scanner text, Scanner format) {
    if (text.skip('Z')) return go_on('z', 0, text, format);
    const char sign = text.take_any("+-");
    const std::string_view hours = text.take_digits(2);
    const bool has_colons = text.rest.starts_with(':');
    const auto take_sixtieths = [&](Scanner& from) -> int64_t {
        const std::string_view digits = from.skip(':') == has_colons ? from.take_digits(2) : "";
        return digits.size() == 2 && digits < "60" ? decimal_value(digits) : -1;
    };
    const int64_t minutes = take_sixtieths(text);
    if (sign == '\0' || hours.size() != 2 || minutes < 0) return false;
    const int64_t unit = sign == '-' ? -1 : 1;
    const int64_t offset = (decimal_value(hours) * 60 + minutes) * 60;
    Scanner longer = text;
    const int64_t seconds = take_sixtieths(longer);
    return (seconds >= 0 && go_on('z', unit * (offset + seconds), longer, format)) ||
           go_on('z', unit * offset, text, format);
}

bool Matcher::match_directive(char letter, Scanner text, Scanner format) {
    for (const NumberDirective& directive : number_directives) {
        if (directive.letter == letter) return match_number(directive, text, format);
    }
    if (letter == 'a' || letter == 'A') return match_name(letter, day_names, text, format);
    if (letter == 'b' || letter == 'B') return match_name(letter, month_names, text, format);
    if (letter == 'p') return match_name(letter, half_day_names, text, format);
    if (letter == 'z') return match_offset(text, format);
    tzset();
    const std::string_view zone_names[] = {"UTC", "GMT", tzname[0], tzname[1]};
    return match_name(letter, zone_names, text, format);
}

bool Matcher::match(Scanner text, Scanner format) {
    while (!format.at_end()) {
        if (format.skip('%') && format.peek() != '%') {
            const char letter = format.take(1)[0];
            return match_directive(letter, text, format);
        }
        if (!(skip_spaces(format) ? skip_spaces(text) : skip_word(text, format.take(1))))
            return false;
    }
    left_over = text.rest;
    return true;
}

}  // namespace

Value parse_time(std::string_view text, std::string_view format) {
    const std::string spelled = checked_format(format);
    Matcher matcher;
    if (!matcher.match({text}, {spelled})) {
        fail("time data {} does not match format {}", repr(Value::of_text(text)),
             repr(Value::of_text(format)));
    }
    if (!matcher.left_over.empty())
        fail("unconverted data remains: {}", repr(Value::of_text(matcher.left_over)));
    return matcher.reading.finish();
}

}  // namespace host
