// Python's fromisoformat().
#include "host/support/error.hpp"
#include "host/value/print.hpp"
#include "host/value/text/scanner.hpp"
#include "host/value/text/unicode.hpp"
#include "host/value/time/time.hpp"

namespace host {
namespace {

class IsoReader {
public:
    explicit IsoReader(std::string_view text) : whole_(text), text_{text} {}

    Value read(Kind kind) {
        Value value = kind == Kind::time   ? read_time()
                      : kind == Kind::date ? read_date()
                                           : read_datetime();
        require(text_.at_end());
        return value;
    }

private:
    void require(bool condition) const {
        if (!condition) fail("invalid isoformat string: {}", repr(Value::of_text(whole_)));
    }

    int64_t read_number(size_t size) {
        const std::string_view digits = text_.take_digits(size);
        require(digits.size() == size);
        return decimal_value(digits);
    }

    bool at_digit() const { return is_ascii_digit(text_.peek()); }

    Value read_date() {
        const int64_t year = read_number(4);
        const bool dashed = text_.skip('-');
        if (text_.skip('W')) {
            const int64_t week = read_number(2);
            const bool has_day = dashed ? text_.skip('-') : at_digit();
            return date_from_iso_week(year, week, has_day ? read_number(1) : 1);
        }
        const int64_t month = read_number(2);
        require(text_.skip('-') == dashed);
        return make_date({.year = year, .month = month, .day = read_number(2)});
    }

    Civil read_clock() {
        text_.skip('T');
        Civil civil{.hour = read_number(2)};
        const bool has_colons = text_.peek() == ':';
        for (int64_t* field : {&civil.minute, &civil.second}) {
            if (has_colons ? text_.skip(':') : at_digit()) *field = read_number(2);
        }
        if (text_.take_any(".,") != '\0') {
            require(at_digit());
            civil.microsecond = millionths(text_.take_digits());
        }
        return civil;
    }

    Value read_time() {
        const Civil clock = read_clock();
        return make_time(clock, read_zone());
    }

    Zone read_zone() {
        if (text_.skip('Z')) return 0;
        const char sign = text_.take_any("+-");
        if (sign == '\0') return {};
        const auto seconds =
            static_cast<int32_t>(make_time(read_clock()).integer() / microseconds::second);
        return sign == '-' ? -seconds : seconds;
    }

    Value read_datetime() {
        const int64_t day = read_date().integer();
        if (text_.at_end()) return make_moment(Kind::datetime, day);
        text_.take(character_end(text_.rest, 0));
        const Value time = read_time();
        return make_moment(Kind::datetime, day + time.integer(), zone_of(time));
    }

    std::string_view whole_;
    Scanner text_;
};

}  // namespace

Value parse_iso_time(Kind kind, std::string_view text) { return IsoReader(text).read(kind); }

}  // namespace host
