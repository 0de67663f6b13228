// Filters that call another plugin for each item. Items may be undefined, but arguments may not.
#include "plugins/builtin/lists/filters.hpp"
#include "plugins/builtin/lists/keys.hpp"

namespace builtin {
namespace {

/// A plugin with all its arguments but the input.
class BoundPlugin {
public:
    /// `arguments` starts with the plugin's name, whose place the input takes.
    BoundPlugin(ph_plugin_type type, std::span<const Value> arguments,
                std::span<const Pair> keywords)
        : plugin_(type, as<std::string_view>(arguments.front(), "the plugin's name")),
          arguments_(arguments.begin(), arguments.end()),
          keywords_(keywords) {}

    Value operator()(const Value& input) {
        arguments_.front() = input;
        return plugin_(arguments_, keywords_);
    }

private:
    Plugin plugin_;
    Values arguments_;
    std::span<const Pair> keywords_;
};

/// Any false input, even none, counts as an empty list.
std::span<const Value> items_of(const Value& input, std::span<const Value> arguments,
                                std::span<const Pair> keywords) {
    require_defined(input);
    for (const Value& argument : arguments) require_defined(argument);
    for (const Pair& keyword : keywords) require_defined(keyword.value);
    if (!input.is_list() && !input.truth()) return {};
    return as<Iterable>(input, "the input");
}

template <class Function>
Values transformed(std::span<const Value> items, Function function) {
    Values results(items.size());
    std::transform(items.begin(), items.end(), results.begin(), std::move(function));
    return results;
}

template <class Predicate>
Values filtered(std::span<const Value> items, Predicate keeps) {
    Values kept(items.size());
    size_t count = 0;
    // No branch on the answer, which the processor could not predict.
    for (const Value& item : items) {
        kept[count] = item;
        count += keeps(item) ? 1 : 0;
    }
    kept.resize(count);
    return kept;
}

Values map_attribute(std::span<const Value> items, std::span<const Pair> keywords) {
    std::optional<AttributePath> path;
    Value fallback;
    for (const auto& [name, value] : keywords) {
        if (name == "attribute") {
            path.emplace(value);
        } else if (name == "default") {
            fallback = value;
        } else {
            throw Error("unexpected keyword argument " + name.repr());
        }
    }
    if (!path) throw Error("it needs the name of a filter, or attribute=");
    if (fallback.is_none())
        return transformed(items, [&](const Value& item) { return path->follow(item); });
    return transformed(items, [&](const Value& item) { return path->follow_or(item, fallback); });
}

enum class Subject : uint8_t { item, attribute };

Values choose(const Value& input, std::span<const Value> arguments, const Keywords& keywords,
              Subject subject, bool wanted) {
    const auto pairs = keywords.pairs();
    const auto items = items_of(input, arguments, pairs);
    if (items.empty()) return {};
    Value attribute;
    if (subject == Subject::attribute) {
        if (arguments.empty()) throw Error("it needs the name of an attribute");
        attribute = arguments.front();
        arguments = arguments.subspan(1);
    }
    const AttributePath path(attribute);
    if (arguments.empty()) {
        return filtered(items,
                        [&](const Value& item) { return path.follow(item).truth() == wanted; });
    }
    BoundPlugin test(PH_TEST, arguments, pairs);
    return filtered(items,
                    [&](const Value& item) { return test(path.follow(item)).truth() == wanted; });
}

}  // namespace

Values map(const Value& input, const Rest& arguments, const Keywords& keywords) {
    const auto pairs = keywords.pairs();
    const auto items = items_of(input, arguments, pairs);
    if (items.empty()) return {};
    if (arguments.empty()) return map_attribute(items, pairs);
    return transformed(items, BoundPlugin(PH_FILTER, arguments, pairs));
}

Values select(const Value& input, const Rest& arguments, const Keywords& keywords) {
    return choose(input, arguments, keywords, Subject::item, true);
}

Values reject(const Value& input, const Rest& arguments, const Keywords& keywords) {
    return choose(input, arguments, keywords, Subject::item, false);
}

Values selectattr(const Value& input, const Rest& arguments, const Keywords& keywords) {
    return choose(input, arguments, keywords, Subject::attribute, true);
}

Values rejectattr(const Value& input, const Rest& arguments, const Keywords& keywords) {
    return choose(input, arguments, keywords, Subject::attribute, false);
}

}  // namespace builtin
