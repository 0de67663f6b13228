#include "host/play/loops.hpp"

#include <algorithm>

#include "host/play/keywords.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"
#include "host/value/undefined.hpp"

namespace host::play {
namespace {

/// `with_first_found` passes over a name that uses an undefined variable. Absent for such a name.
Value defined_parts(const Value& stored, const Evaluation& evaluation) {
    if (!stored.is_container()) {
        try {
            return evaluation.expand(stored);
        } catch (const UndefinedError&) {
            return Value::absent();
        }
    }
    Value kept = stored.is_list() ? make_list() : make_dict();
    if (stored.is_list()) {
        for (const Value& item : stored.list().slots()) {
            Value part = defined_parts(item, evaluation);
            if (!part.is_absent()) kept.list().slots().push_back(std::move(part));
        }
        return kept;
    }
    for (const auto& [key, item] : stored.dict().slots()) {
        Value part = defined_parts(item, evaluation);
        if (!part.is_absent()) kept.dict().set(key, std::move(part));
    }
    return kept;
}

std::vector<Value> items_in(const Value& value) {
    if (value.is_absent()) return {};
    if (!value.is_list()) return {value};
    const std::span<const Value> items = value.list().items();
    return {items.begin(), items.end()};
}

/// `with_first_found` tries files/ in each folder, which the lookup does not do by itself.
Variables searching_files(Variables variables) {
    const Value name = Value::of_text("ansible_search_path");
    std::vector<Value> folders;
    for (const Value& folder : items_in(variables.find(name).stored)) {
        folders.insert(folders.end(), {Value::of_text(str(folder) + "/files"), folder});
    }
    variables.add(make_dict({{name.text(), make_list(std::move(folders))}}));
    return variables;
}

Value position_in(const LoopShape& shape, const std::vector<Value>& items, size_t index) {
    const auto number = [](size_t n) { return Value::of_integer(static_cast<int64_t>(n)); };
    const size_t left = items.size() - index;
    Value position = make_dict({{"index", number(index + 1)},
                                {"index0", number(index)},
                                {"first", Value::of_boolean(index == 0)},
                                {"last", Value::of_boolean(left == 1)},
                                {"length", number(items.size())},
                                {"revindex", number(left)},
                                {"revindex0", number(left - 1)}});
    if (!shape.all_items.is_none()) position.dict().set("allitems", shape.all_items);
    if (left > 1) position.dict().set("nextitem", items[index + 1]);
    if (index > 0) position.dict().set("previtem", items[index - 1]);
    return position;
}

}  // namespace

std::vector<Value> items_of(const Loop& loop, const Evaluation& evaluation, Engine& engine) {
    const bool finds_first = short_action(loop.lookup) == "first_found";
    const Value source =
        finds_first ? defined_parts(loop.source, evaluation) : evaluation.expand(loop.source);
    if (loop.lookup.empty()) {
        if (!source.is_list()) fail("'loop' must be a list, not {}.", type_name(source));
        return items_in(source);
    }
    const std::vector<Value> terms = items_in(source);
    const Variables variables =
        finds_first ? searching_files(evaluation.variables) : evaluation.variables;
    const Plugin& lookup = engine.plugin(PH_LOOKUP, loop.lookup);
    return items_in(evaluation.evaluator.call(lookup, {terms, {}}, variables));
}

LoopShape shape_of(const Loop& loop, const Evaluation& evaluation,
                   const std::vector<Value>& items) {
    const bool extended = evaluation.flag(loop.extended, "extended");
    const bool keeps_items = extended && evaluation.flag(loop.keeps_all_items, "extended_allitems");
    return {extended, keeps_items ? make_list(items) : Value(),
            as_number(evaluation.expand(loop.pause), "pause")};
}

Value loop_variables(const Loop& loop, const LoopShape& shape, const std::vector<Value>& items,
                     size_t index) {
    Value variables = make_dict(
        {{loop.variable, items[index]}, {"ansible_loop_var", Value::of_text(loop.variable)}});
    if (!loop.index_variable.empty()) {
        variables.dict().set(loop.index_variable, Value::of_integer(static_cast<int64_t>(index)));
        variables.dict().set("ansible_index_var", Value::of_text(loop.index_variable));
    }
    if (shape.extended) variables.dict().set("ansible_loop", position_in(shape, items, index));
    return variables;
}

Outcome summary_of(const std::vector<Outcome>& outcomes) {
    const auto count = [&](std::string_view key) {
        return std::count_if(outcomes.begin(), outcomes.end(),
                             [key](const Outcome& outcome) { return outcome.is(key); });
    };
    Outcome summary;
    Dict& result = summary.result.dict();
    if (outcomes.empty()) {
        summary.mark("changed", false);
        summary.mark("skipped");
        result.set("skipped_reason", Value::of_text("No items in the list"));
    }
    std::vector<Value> results;
    results.reserve(outcomes.size());
    for (const Outcome& outcome : outcomes) results.push_back(outcome.result);
    result.set("results", make_list(std::move(results)));
    if (outcomes.empty()) return summary;

    summary.mark("skipped", count("skipped") == std::ssize(outcomes));
    if (count("failed") > 0) summary.mark("failed");
    result.set("msg", Value::of_text(summary.is("failed")    ? "One or more items failed"
                                     : summary.is("skipped") ? "All items skipped"
                                                             : "All items completed"));
    summary.mark("changed", count("changed") > 0);
    return summary;
}

}  // namespace host::play
