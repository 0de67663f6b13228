// strftime and to_datetime.
#include <cmath>
#include <ctime>
#include <plugin_host/pack.hpp>

#include "plugins/builtin/common/limits.hpp"
#include "plugins/builtin/common/numerals.hpp"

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

std::string format_fields(const std::string& format, const tm& fields) {
    // strftime gives 0 both for an empty result and for want of room, so Python stops at this size.
    const size_t most = 256 * format.size() + 1024;
    std::string text;
    for (size_t room = 1024; text.empty() && room <= most; room *= 2) {
        check_text_size(room);
        text.resize(room);
        text.resize(std::strftime(text.data(), room, format.c_str(), &fields));
    }
    return text;
}

Value format_epoch(std::string_view format, const Value& second, plugin_host::Truthy utc) {
    const time_t moment = epoch_seconds(second);
    tm fields{};
    if ((utc ? gmtime_r : localtime_r)(&moment, &fields) == nullptr) {
        throw Error("second is too far from 1970 for a calendar");
    }
    constexpr std::string_view zero("\0", 1);  // where the C library would stop
    std::vector<Value> pieces;
    for (const Value& piece : call_method(format, "split", {zero}).items()) {
        pieces.emplace_back(format_fields(piece.to_string(), fields));
    }
    return call_method(zero, "join", {Value::list(pieces)});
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
