// What recorded cases cannot show: first-seen order, growth with size, limits and messages.
#include "conformance/support/harness.hpp"

using namespace conformance;

namespace {

/// The time allowed is far more than linear work needs, and far less than quadratic work does.
Outcome evaluate(const std::string& expression) {
    return Sandbox().host({"eval", expression}, {.timeout_seconds = 20});
}

std::string result_of(const std::string& expression) {
    const Outcome done = evaluate(expression);
    INFO(done.err);
    REQUIRE(done.status == 0);
    return lines_of(done.out).at(0);
}

std::string failure_of(const std::string& expression) {
    const Outcome done = evaluate(expression);
    REQUIRE(done.status == 1);
    return done.err;
}

const std::string many_dicts =
    "(range(90000) | batch(1) | map('zip', [0]) | map('items2dict', 0, 1))";

}  // namespace

TEST_CASE("set operations keep the order in which items were first seen") {
    CHECK(result_of("['z', 9, 'a', 'z'] | union([1, 'a', 'm']) | join") == "z9a1m");
    CHECK(result_of("[9, 'z', 1, 9] | intersect([1, 'z', 9]) | join") == "9z1");
    CHECK(result_of("[9, 'z', 1, 9, 5] | difference([5]) | join") == "9z1");
    CHECK(result_of("[9, 5, 'z'] | symmetric_difference([7, 5, 1]) | join") == "9z71");
}

TEST_CASE("long lists of dicts take linear time") {
    CHECK(result_of("(" + many_dicts + " * 2) | unique | length") == "90000");
    CHECK(result_of(many_dicts + " | union(" + many_dicts + ") | length") == "90000");
    CHECK(result_of(many_dicts + " | intersect(" + many_dicts + "[1:]) | length") == "89999");
    CHECK(result_of(many_dicts + " | difference(" + many_dicts + "[1:]) | length") == "1");
    CHECK(result_of(many_dicts + " | combine | length") == "90000");
    CHECK(result_of("range(90000) | batch(1) | sum(start=[]) | length") == "90000");
}

TEST_CASE("a huge result is refused before it is built") {
    for (const char* expression :
         {"range(30) | permutations", "range(99) | combinations(20)", "[1, 2] | product(repeat=99)",
          "[1] | product(repeat=10**12)", "[1] | batch(10**12, 0)", "[1] | slice(10**12)"}) {
        CAPTURE(expression);
        CHECK(contains(failure_of(expression), "20000000 items"));
    }
}

TEST_CASE("sorting keeps every item when NaN makes the order partial") {
    CHECK(
        result_of("([3, 'nan', 1, 'nan', 2] * 200) | map('float') | sort | reject('nan') | sum") ==
        "1200.0");
}

TEST_CASE("a list that contains itself cannot be flattened") {
    const Sandbox box;
    box.write("loop.j2", "{% set _ = l.append(l) %}{{ l | flatten }}");
    const Outcome done = box.host({"render", "loop.j2", "-e", R"({"l": []})"});
    CHECK(done.status == 1);
    CHECK(contains(done.err, "contains itself"));
}

TEST_CASE("a failure names the plugin and what was wrong") {
    CHECK(contains(failure_of("port | mandatory"), "Mandatory variable 'port' not defined."));
    CHECK(contains(failure_of("port | mandatory('set a port') | default(1)"), "set a port"));
    CHECK(contains(failure_of("5 | sort"), "sort' failed: the input must be a list"));
    CHECK(contains(failure_of("{} | combine({}, list_merge='add')"), "list_merge must be"));
    CHECK(contains(failure_of("[{'key': 1}] | items2dict"), "no key 'value'"));
    CHECK(contains(failure_of("'1' is version('1.0', strict=true)"), "'1' is not a valid strict"));
}
