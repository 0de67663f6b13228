// Any bytes as a pattern for `%`, str.format(), strftime() and strptime(): a result or an Error.
#include <algorithm>

#include "host/support/error.hpp"
#include "host/value/arithmetic.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"
#include "host/value/methods.hpp"
#include "host/value/time/time.hpp"

namespace {

using namespace host;

template <class Action>
void attempt(Action action) {
    try {
        action();
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a refusal is a right answer
    }
}

/// A width of millions is allowed, and would only slow the search.
bool has_long_number(std::string_view text) {
    const auto is_digit = [](char c, char /*unused*/) { return c >= '0' && c <= '9'; };
    return std::search_n(text.begin(), text.end(), 6, '0', is_digit) != text.end();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    if (has_long_number(text)) return 0;
    const Value moment = make_datetime({2024, 2, 29, 13, 5, 9, 250}, 3600);
    const std::vector<Value> values = {Value::of_integer(-42),
                                       Value::of_real(1234.5),
                                       Value::of_text("né<e"),
                                       parse_integer("1000000000000000000000000"),
                                       Value::of_bytes("\xff"),
                                       make_dict({{"a", make_list({Value(), moment})}}),
                                       moment};
    for (const Value& pattern :
         {Value::of_text(text), Value::of_markup(text), Value::of_bytes(text)}) {
        attempt([&] { calculate(PH_MODULO, pattern, make_list(values, PH_TUPLE)); });
        for (const Value& value : values) attempt([&] { calculate(PH_MODULO, pattern, value); });
        if (const Method* format = find_method(pattern, Value::of_text("format"))) {
            attempt([&] { format->call(pattern, {.positional = values}); });
        }
    }
    attempt([&] { parse_time(format_time(moment, text), text); });
    attempt([&] { parse_time(text.substr(size / 2), text.substr(0, size / 2)); });
    attempt([&] { parse_iso_time(Kind::datetime, text); });
    return 0;
}
