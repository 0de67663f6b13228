// strftime and to_datetime.
#include <cmath>
#include <ctime>
#include <plugin_host/pack.hpp>

#include "host/support/strftime.hpp"
#include "plugins/builtin/common/numerals.hpp"
#include "plugins/builtin/common/text_buffer.hpp"

namespace builtin {
namespace {

using plugin_host::call_method;
using plugin_host::Error;
using plugin_host::Value;

time_t epoch_seconds(const Value& second) {
    if (second.is_none()) return std::time(nullptr);
    const std::optional<double> number = real_from(second);
    if (!number || !std::isless(std::abs(*number), 1e18)) {
        throw Error("second must be a count of seconds since 1970, not " + second.repr());
    }
    return static_cast<time_t>(std::floor(*number));
}

Value format_epoch(std::string_view format, const Value& second, plugin_host::Truthy utc) {
    const time_t moment = epoch_seconds(second);
    tm fields{};
    if ((utc ? gmtime_r : localtime_r)(&moment, &fields) == nullptr) {
        throw Error("second is too far from 1970 for a calendar");
    }
    TextBuffer text;
    host::append_strftime(text, std::string(format), fields);
    return text.value();
}

Value to_datetime(std::string_view text, std::string_view format) {
    const Value any_datetime = Value::scalar(PH_DATETIME, 0, PH_NO_ZONE);
    return call_method(any_datetime, "strptime", {text, format});
}

}  // namespace

PLUGIN_HOST_FILTERS(
    filter<format_epoch>("strftime", arg("second") = none, arg("utc") = false).impure(),
    filter<to_datetime>("to_datetime", arg("format") = "%Y-%m-%d %H:%M:%S"));

}  // namespace builtin
