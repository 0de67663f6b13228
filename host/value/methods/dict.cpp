// The methods of dicts. Ansible turns their views into lists, so keys() and its kin give lists.
#include "host/value/access.hpp"
#include "host/value/copy_mark.hpp"
#include "host/value/methods/groups.hpp"
#include "host/value/parameters.hpp"
#include "host/value/print.hpp"
#include "host/value/results.hpp"

namespace host::methods {
namespace {

Value or_none(const Value& argument) { return argument.is_absent() ? Value() : argument; }

template <class Part>
Value list_of(std::span<const Pair> pairs, Part part) {
    std::vector<Value> items;
    items.reserve(pairs.size());
    for (const Pair& pair : pairs) items.push_back(part(pair));
    return fresh_list(std::move(items));
}

Value keys(const Value& self, const Arguments& arguments) {
    expect_no_arguments("keys", arguments);
    return list_of(self.dict().slots(), [](const Pair& pair) { return pair.key; });
}

Value values(const Value& self, const Arguments& arguments) {
    expect_no_arguments("values", arguments);
    return list_of(self.dict().pairs(), [](const Pair& pair) { return pair.value; });
}

Value items(const Value& self, const Arguments& arguments) {
    expect_no_arguments("items", arguments);
    return list_of(self.dict().pairs(), fresh_tuple);
}

Value get(const Value& self, const Arguments& arguments) {
    const auto [key, fallback] = bind_arguments("get", arguments, {"_key", "_default"}, 1);
    const Value* found = self.dict().find(key);
    return found != nullptr ? *found : or_none(fallback);
}

Value copy(const Value& self, const Arguments& arguments) {
    expect_no_arguments("copy", arguments);
    self.dict().pairs();
    Value twin = fresh_dict();
    twin.dict().copy_slots(self.dict());
    for (Pair& pair : twin.dict().slots()) separate_item(pair.value);
    return twin;
}

Value fromkeys(const Value& /*self*/, const Arguments& arguments) {
    const auto [iterable, value] =
        bind_arguments("fromkeys", arguments, {"_iterable", "_value"}, 1);
    const Value names = elements(iterable);
    Value made = fresh_dict();
    for (const Value& key : names.list().items()) made.dict().set(key, or_none(value));
    return made;
}

Value setdefault(const Value& self, const Arguments& arguments) {
    const auto [key, fallback] = bind_arguments("setdefault", arguments, {"_key", "_default"}, 1);
    if (const Value* found = self.dict().find(key)) return *found;
    self.dict().set(key, or_none(fallback));
    return or_none(fallback);
}

void update_from_pairs(Dict& target, const Value& pairs) {
    for (const Value& item : pairs.list().items()) {
        const Value pair = elements(require_defined(item));
        if (pair.list().size() != 2) {
            fail("each item that updates a dict must have length 2, not {}", pair.list().size());
        }
        target.set(pair.list().at(0), require_defined(pair.list().at(1)));
    }
}

Value update(const Value& self, const Arguments& arguments) {
    const auto [other] =
        bind_arguments("update", {.positional = arguments.positional}, {"_other"}, 0);
    const auto set_all = [&](std::span<const Pair> pairs) {
        for (const auto& [key, value] : pairs) self.dict().set(key, require_defined(value));
    };
    if (other.is_dict()) {
        set_all(other.dict().pairs());
    } else if (!other.is_absent()) {
        update_from_pairs(self.dict(), elements(other));
    }
    set_all(arguments.keywords);
    return {};
}

Pair take(Dict& from, size_t position) {
    Pair pair{from.slots()[position].key, from.at(position)};
    from.erase(position);
    return pair;
}

Value pop(const Value& self, const Arguments& arguments) {
    const auto [key, fallback] = bind_arguments("pop", arguments, {"_key", "_default"}, 1);
    const size_t position = self.dict().position(key);
    if (position != Dict::missing) return take(self.dict(), position).value;
    if (fallback.is_absent()) fail("the dict has no key {}", repr(key));
    return fallback;
}

Value popitem(const Value& self, const Arguments& arguments) {
    expect_no_arguments("popitem", arguments);
    if (self.dict().size() == 0) fail("popitem(): dictionary is empty");
    return fresh_tuple(take(self.dict(), self.dict().size() - 1));
}

Value clear(const Value& self, const Arguments& arguments) {
    expect_no_arguments("clear", arguments);
    self.dict().clear();
    return {};
}

constexpr Method all[] = {
    {"get", get},
    {"keys", keys},
    {"values", values},
    {"items", items},
    {"copy", copy},
    {"fromkeys", fromkeys},
    {"setdefault", setdefault, true},
    {"update", update, true},
    {"pop", pop, true},
    {"popitem", popitem, true},
    {"clear", clear, true},
};

}  // namespace

constexpr Group dict = all;

}  // namespace host::methods
