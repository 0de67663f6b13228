#include "host/check/samples.hpp"

#include <limits>

#include "host/sidecar/sidecar.hpp"
#include "host/value/dict.hpp"
#include "host/value/json/json.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"

namespace host::check {
namespace {

constexpr const char* small_samples = R"([
    null, true, 0, -1, 3, 9223372036854775807, -9223372036854775808, 18446744073709551616, 1.5,
    "", " ", "text", "10", "Zo\u00eb \ud83d\ude00", "a\u0000b",
    [], [null], [2, 1], ["b", "a"], [[], [1]], [{}], [{"name": "a"}],
    {}, {"name": "a"}, {"name": null}
])";

Value huge_list(int64_t size) {
    std::vector<Value> items;
    items.reserve(size);
    for (int64_t i = 0; i < size; ++i) items.push_back(Value::of_integer(i));
    return make_list(std::move(items));
}

Value huge_dict(int64_t size) {
    Value dict = make_dict(size);
    for (int64_t i = 0; i < size; ++i) dict.dict().set(std::to_string(i), Value::of_integer(i));
    return dict;
}

Value deep_list(int depth) {
    Value list = make_list();
    for (int level = 1; level < depth; ++level) list = make_list({list});
    return list;
}

Value value_of_type(const std::string& type, const Value& elements) {
    if (type == "int" || type == "integer") return Value::of_integer(2);
    if (type == "float") return Value::of_real(2.5);
    if (type == "bool" || type == "boolean") return Value::of_boolean(true);
    if (type == "dict" || type == "dictionary")
        return make_dict({{"name", Value::of_text("text")}});
    if (type == "list") return make_list({value_of_type(str(elements), Value())});
    return Value::of_text("text");
}

}  // namespace

std::vector<Sample> make_samples() {
    using Real = std::numeric_limits<double>;
    std::vector<Sample> samples;
    const Value small = read_json(small_samples);
    for (const Value& value : small.list().items()) samples.push_back({write_json(value), value});
    samples.insert(samples.end(),
                   {{"NaN", Value::of_real(Real::quiet_NaN())},
                    {"Infinity", Value::of_real(Real::infinity())},
                    {"bytes", Value::of_bytes("\xff\xfe")},
                    {"a list nested 200 deep", deep_list(200)},
                    {"1 MiB of text", Value::of_text(std::string(size_t{1} << 20U, 'x')), true},
                    {"a list of 100,000 numbers", huge_list(100'000), true},
                    {"a dict of 20,000 keys", huge_dict(20'000), true}});
    for (const Sample& sample : samples) freeze(sample.value);
    return samples;
}

Value ordinary_value(const Value& option) {
    const Value& choices = field_of(option, "choices");
    if (choices.is_list() && choices.list().size() > 0) return choices.list().at(0);
    return value_of_type(str(field_of(option, "type")), field_of(option, "elements"));
}

}  // namespace host::check
