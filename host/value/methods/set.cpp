// The methods of sets.
#include "host/value/access.hpp"
#include "host/value/compare.hpp"
#include "host/value/methods/groups.hpp"
#include "host/value/parameters.hpp"
#include "host/value/print.hpp"
#include "host/value/sets.hpp"

namespace host::methods {
namespace {

using Combination = Value (*)(Items, Items);

Value combine(Combination combination, const Value& set, const Value& iterable) {
    return combination(set.list().items(), elements(require_defined(iterable)).list().items());
}

template <Combination combination>
Value with_each(const Value& self, const Arguments& arguments) {
    expect_no_arguments("a set's method", {.keywords = arguments.keywords});
    Value result = set_union(self.list().items(), {});
    for (const Value& other : arguments.positional) result = combine(combination, result, other);
    return result;
}

template <Combination combination>
Value with_one(const Value& self, const Arguments& arguments) {
    const auto [other] = bind_arguments("a set's method", arguments, {"_other"});
    return combine(combination, self, other);
}

template <Combination combination>
Value with_item(const Value& self, const Arguments& arguments) {
    return combination(self.list().items(), bind_arguments("a set's method", arguments, {"_item"}));
}

template <auto method>
Value in_place(const Value& self, const Arguments& arguments) {
    const Value result = method(self, arguments);
    self.list().slots() = std::move(result.list().slots());
    return {};
}

template <Combination combination>
Value leaves_nothing(const Value& self, const Arguments& arguments) {
    return Value::of_boolean(!truth(with_one<combination>(self, arguments)));
}

Value reverse_difference(Items a, Items b) { return set_difference(b, a); }

Value copy(const Value& self, const Arguments& arguments) {
    expect_no_arguments("copy", arguments);
    return set_union(self.list().items(), {});
}

Value emptied(const Value& /*self*/, const Arguments& arguments) {
    expect_no_arguments("clear", arguments);
    return set_union({}, {});
}

Value without_member(const Value& self, const Arguments& arguments) {
    Value rest = with_item<set_difference>(self, arguments);
    if (rest.list().size() == self.list().size())
        fail("{} is not in the set", repr(arguments.positional[0]));
    return rest;
}

Value pop(const Value& self, const Arguments& arguments) {
    expect_no_arguments("pop", arguments);
    if (self.list().size() == 0) fail("pop from an empty set");
    Value first = self.list().at(0);
    self.list().slots().erase(self.list().slots().begin());
    return first;
}

constexpr Method all[] = {
    {"copy", copy},
    {"union", with_each<set_union>},
    {"intersection", with_each<set_intersection>},
    {"difference", with_each<set_difference>},
    {"symmetric_difference", with_one<set_symmetric_difference>},
    {"isdisjoint", leaves_nothing<set_intersection>},
    {"issubset", leaves_nothing<set_difference>},
    {"issuperset", leaves_nothing<reverse_difference>},
    {"update", in_place<with_each<set_union>>, true},
    {"intersection_update", in_place<with_each<set_intersection>>, true},
    {"difference_update", in_place<with_each<set_difference>>, true},
    {"symmetric_difference_update", in_place<with_one<set_symmetric_difference>>, true},
    {"add", in_place<with_item<set_union>>, true},
    {"discard", in_place<with_item<set_difference>>, true},
    {"remove", in_place<without_member>, true},
    {"clear", in_place<emptied>, true},
    {"pop", pop, true},
};

}  // namespace

constexpr Group set = all;

}  // namespace host::methods
