// The SDK's conversions, as a template sees them.
#include "conformance/support/outcomes.hpp"

namespace conformance {
namespace {

Outcome ask(const std::string& expression) {
    const Sandbox box;
    box.copy(fixture_pack("typed"), "filter_plugins/typed.so");
    return box.host({"eval", "--json", "--playbook-dir", ".", expression});
}

using Table = std::map<std::string, std::string>;

TEST_CASE("each type crosses both ways, and keywords and defaults are bound") {
    const Table results = {{"true | a_bool", "true"},
                           {"255 | a_byte", "255"},
                           {"2 | a_double", "2.0"},
                           {"('é' * 8) | a_view", "\"éééééééé\""},
                           {"none | an_optional", "null"},
                           {"3 | an_optional", "3"},
                           {"(1, 2) | a_vector", "[1, 2]"},
                           {"[0] | a_list", "1"},
                           {"{'a': 0} | a_dict", "1"},
                           {"'éa' | an_iterable", "2"},
                           {"[] | a_truth", "false"},
                           {"[none] | a_print", "\"[None]\""},
                           {"'a' | endpoint", R"({"a": 80})"},
                           {"'a' | endpoint(1, 2)", R"({"a": 3})"},
                           {"'a' | endpoint(offset=2)", R"({"a": 82})"},
                           {"0 | extras(1, 2, a=3)", "[2, 1]"},
                           {"nope | a_bool | default('skipped')", "\"skipped\""}};
    for (const auto& [expression, result] : results)
        CHECK(printed(ask(expression)) == result + '\n');
}

TEST_CASE("a wrong argument is named, and no exception leaves the pack") {
    const Table faults = {
        {"1 | a_bool", "must be a boolean"},
        {"256 | a_byte", "within its range"},
        {"'1' | a_double", "must be a number"},
        {"1 | a_view", "must be text"},
        {"[1, 'a'] | a_vector", "each item must be an integer"},
        {"'a' | a_list", "must be a list"},
        {"[] | a_dict", "must be a dict"},
        {"1 | an_iterable", "must be a list, a dict or text"},
        {"'a' | endpoint('80')", "'port' must be an integer"},
        {"'a' | endpoint(offset=[])", "'offset' must be an integer"},
        {"'a' | endpoint(prot=1)", "'prot'"},
        {"'a' | endpoint(1, port=1)", "'port'"},
        {"'a' | endpoint(1, 2, 3)", "1 argument too many"},
        {"'ours' | throwing", "The filter plugin 'throwing' failed: our error"},
        {"'standard' | throwing", "failed: a standard error"},
        {"'number' | throwing", "failed: it threw something that is not a std::exception"}};
    for (const auto& [expression, fault] : faults) CHECK(contains(refusal(ask(expression)), fault));
}

}  // namespace
}  // namespace conformance
