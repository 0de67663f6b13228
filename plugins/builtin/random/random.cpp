// The filters that draw on chance.
#include <plugin_host/pack.hpp>

#include "plugins/builtin/common/kinds.hpp"
#include "plugins/builtin/random/chance.hpp"

namespace builtin {
namespace {

using namespace plugin_host;

Value whole_number(const Value& given, int if_false, const std::string& name) {
    if (!given.truth()) return if_false;
    if (is_whole_number(given)) return given;
    throw Error(name + " must be an integer, not " + given.type_name());
}

Value number_in_range(const Value& start, const Value& end, const Value& step, Chance& chance) {
    const Value steps_back = start.operate(PH_SUBTRACT, end).operate(PH_FLOOR_DIVIDE, step);
    if (!(steps_back < 0)) {
        throw Error("there is no number from " + start.repr() + " up to " + end.repr());
    }
    const Value index = chance.below(Value(0).operate(PH_SUBTRACT, steps_back));
    return index.operate(PH_MULTIPLY, step).operate(PH_ADD, start);
}

Value item_of(const Value& sequence, Chance& chance) {
    if (sequence.variant() == PH_SET) throw Error("a set has no order to choose by");
    const size_t size = sequence.length();
    if (size == 0) throw Error("there is nothing to choose from");
    const uint64_t index = chance.below(size);
    if (sequence.is_dict()) return Dict(sequence).at(index);
    const bool is_view = sequence.variant() >= PH_DICT_KEYS && sequence.variant() <= PH_DICT_ITEMS;
    return is_view ? sequence.items()[index] : sequence.find(index);
}

Value random(const Value& input, const Value& start, const Value& step, const Value& seed) {
    Chance chance(seed);
    if (is_whole_number(input)) {
        return number_in_range(whole_number(start, 0, "start"), input,
                               whole_number(step, 1, "step"), chance);
    }
    if (!Convert<Iterable>::accepts(input)) {
        throw Error("the input must be an integer, a list or text, not " + input.type_name());
    }
    if (start.truth() || step.truth()) throw Error("start and step need an integer as the input");
    return item_of(input, chance);
}

/// As in Ansible, what cannot be shuffled, or not with this seed, comes back as it is.
Value shuffle(const Value& input, const Value& seed) {
    if (!Convert<Iterable>::accepts(input)) return input;
    const std::span<const Value> given = input.items();
    std::vector<Value> items(given.begin(), given.end());
    const Value used_seed = seed.truth() ? seed : Value();
    if (!Chance::is_seed(used_seed)) return Value::list(items);
    Chance chance(used_seed);
    for (size_t left = items.size(); left > 1; --left) {
        std::swap(items[left - 1], items[chance.below(left)]);
    }
    return Value::list(items);
}

}  // namespace

PLUGIN_HOST_FILTERS(
    filter<random>("random", arg("start") = none, arg("step") = none, arg("seed") = none).impure(),
    filter<shuffle>("shuffle", arg("seed") = none).impure().accepts_undefined());

}  // namespace builtin
