// A filter for each kind of parameter and result that the C++ layer converts.
#include <cstdint>
#include <map>
#include <plugin_host/pack.hpp>
#include <stdexcept>

namespace {

using namespace plugin_host;

template <class T>
T same(T value) {
    return value;
}

bool truthy(Truthy value) { return value; }
std::string printed(Printed value) { return std::string(value.text()); }

template <class Container>
size_t count(Container container) {
    return container.size();
}

std::map<std::string, int> endpoint(const std::string& name, int port, std::optional<int> offset) {
    return {{name, port + offset.value_or(0)}};
}

std::vector<size_t> extras(const Value& /*input*/, Rest rest, Keywords keywords) {
    return {rest.size(), keywords.size()};
}

int throwing(std::string_view what) {
    if (what == "ours") throw Error("our error");
    if (what == "standard") throw std::out_of_range("a standard error");
    throw 42;  // NOLINT(hicpp-exception-baseclass): the case under test
}

}  // namespace

PLUGIN_HOST_FILTERS(filter<same<bool>>("a_bool"), filter<same<uint8_t>>("a_byte"),
                    filter<same<double>>("a_double"), filter<same<std::string_view>>("a_view"),
                    filter<same<std::optional<int>>>("an_optional"),
                    filter<same<std::vector<int>>>("a_vector"), filter<count<List>>("a_list"),
                    filter<count<Dict>>("a_dict"), filter<count<Iterable>>("an_iterable"),
                    filter<truthy>("a_truth"), filter<printed>("a_print"),
                    filter<endpoint>("endpoint", arg("port") = 80, arg("offset") = absent),
                    filter<extras>("extras", arg("rest"), arg("keywords")),
                    filter<throwing>("throwing"));
