// What is written as JSON or YAML reads back as the same value, for seeded random values.
#include <doctest/doctest.h>

#include <cmath>
#include <random>

#include "host/value/arithmetic.hpp"
#include "host/value/dict.hpp"
#include "host/value/json/json.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"
#include "host/value/time/time.hpp"
#include "host/value/yaml/yaml.hpp"

using namespace host;

namespace {

constexpr unsigned seeds = 400;

/// Which scalars a generator makes.
enum class Reach : uint8_t { json, everyday_yaml, yaml };

class Generator {
public:
    Generator(unsigned seed, Reach reach) : random_(seed), reach_(reach) {}

    size_t below(size_t limit) { return random_() % limit; }

    Value value(size_t depth = 0) {
        const size_t choice = below(3 + 2 * depth);
        if (choice > 1) return scalar();
        Value container = choice == 0 ? make_list() : make_dict();
        for (size_t left = below(5); left > 0; --left) {
            if (container.is_list()) {
                container.list().slots().push_back(value(depth + 1));
            } else {
                const Value key = reach_ != Reach::json ? scalar() : text();
                container.dict().set(key, value(depth + 1));
            }
        }
        return container;
    }

private:
    Value text() {
        // clang-format off
        static constexpr std::string_view pieces[] = {
            "no", "null", "~", "0644", "1.5", "1e3", "12:30", "2024-02-29", "<<", "=", "---",
            " ", " ", ": ", " #", "- ", "'", "\"", "\\", "[", "}", "*", "{{ x }}", "a run of words",
            "a", "b", "-", "?", ":", "#", ",", "...", "!", "&", "|", ">", "%", "@", "`", "]", "{",
            "\n", "\r", "\t", "é", "東", "🙂", "\u2028", "\ufeff", "\x7f", {"\0", 1}};
        // clang-format on
        const size_t choices = std::size(pieces) - (reach_ == Reach::everyday_yaml ? 10 : 0);
        std::string joined;
        for (size_t left = below(1 + below(12)); left > 0; --left) {
            joined += pieces[below(choices)];
        }
        return Value::of_text(joined);
    }

    Value real() {
        const auto number = std::bit_cast<double>(random_());
        return Value::of_real(std::isnan(number) ? -INFINITY : number);
    }

    Value moment() {
        const auto wall_clock = static_cast<int64_t>(random_() >> 12U);
        const Value datetime =
            make_moment(Kind::datetime, wall_clock, below(2) ? PH_NO_ZONE : -5400);
        return below(2) ? datetime : date_of(datetime);
    }

    Value scalar() {
        switch (below(reach_ == Reach::json ? 9 : reach_ == Reach::yaml ? 11 : 10)) {
            case 0: return {};
            case 1: return Value::of_boolean(below(2) == 0);
            case 2: return Value::of_integer(static_cast<int64_t>(random_()) >> below(64));
            case 3: return parse_integer("-9" + std::string(below(400), '7'));
            case 4: return real();
            case 9: return moment();
            case 10: return Value::of_bytes(std::string(below(130), '\xfe'));
            default: return text();
        }
    }

    std::mt19937_64 random_;
    Reach reach_;
};

}  // namespace

TEST_CASE("JSON reads back as it was written") {
    for (unsigned seed = 0; seed < seeds; ++seed) {
        const Value value = Generator(seed, Reach::json).value();
        const std::string json = write_json(value, seed % 2 ? JsonStyle::pretty() : JsonStyle());
        CAPTURE(json);
        CHECK(repr(read_json(json)) == repr(value));
    }
}

TEST_CASE("YAML reads back as it was written, in every style") {
    constexpr std::string_view styles[] = {"", "", "'", "\"", "|"};
    for (unsigned seed = 0; seed < seeds; ++seed) {
        Generator generator(seed, Reach::yaml);
        const Value value = generator.value();
        const Value options = make_dict({
            {"sort_keys", Value::of_boolean(false)},
            {"default_flow_style", seed % 3 ? Value::of_boolean(seed % 3 == 1) : Value()},
            {"default_style", Value::of_text(styles[generator.below(std::size(styles))])},
            {"indent", Value::of_integer(seed % 8)},
            {"width", Value::of_integer(seed % 100)},
        });
        const std::string yaml = write_yaml(value, options);
        CAPTURE(yaml);
        CHECK(repr(read_yaml(yaml)) == repr(value));
    }
}

TEST_CASE("the quick emitter writes what libyaml does") {
    for (unsigned seed = 0; seed < 50 * seeds; ++seed) {
        Generator generator(seed, Reach::everyday_yaml);
        const Value value = make_list({generator.value(), generator.value()});
        const Value root = seed % 2 ? value : make_dict({{"key", value}});
        const Value options = make_dict({
            {"default_flow_style", seed % 3 ? Value::of_boolean(seed % 3 == 1) : Value()},
            {"indent", Value::of_integer(seed % 11)},
            {"width", Value::of_integer(static_cast<int64_t>(generator.below(120)) - 10)},
        });
        const std::string quick = write_yaml(root, options);
        options.dict().set("explicit_end", Value::of_boolean(true));  // only libyaml writes that
        REQUIRE(quick + "...\n" == write_yaml(root, options));
    }
}

TEST_CASE("JSON numbers past a double's range are read, and strings like them are left alone") {
    const std::string modulus(617, '7');
    CHECK(repr(read_json(R"(["\" 1e999", -1e999, 1.5, )" + modulus + "]")) ==
          R"(['" 1e999', -inf, 1.5, )" + modulus + "]");
    CHECK_THROWS_AS(read_json(modulus + "."), Error);
    for (const char* text : {"[1e999, 01]", "[1e999.5]", "[Inf]", "[-NaN]", "[NaNe999]"}) {
        CHECK_THROWS_AS(read_json(text), Error);
    }
}

TEST_CASE("a JSON list that is cut short is refused") {
    for (unsigned seed = 0; seed < 10; ++seed) {
        const std::string json = write_json(make_list({Generator(seed, Reach::json).value()}));
        for (size_t size = 0; size < json.size(); ++size) {
            CHECK_THROWS_AS(read_json(json.substr(0, size)), Error);
        }
    }
}
