#include "host/play/evaluation.hpp"

#include "host/play/keywords.hpp"
#include "host/value/compare.hpp"

namespace host::play {

Value Evaluation::expand(const Value& stored) const {
    return stored.is_deferred() || stored.is_container() ? evaluator.expand(stored, variables)
                                                         : stored;
}

bool Evaluation::flag(const Value& stored, std::string_view keyword) const {
    return as_flag(expand(stored), keyword);
}

bool Evaluation::holds(const Item& condition) const {
    if (condition.value().is_boolean()) return condition.value().integer() != 0;
    if (!condition.is_text()) {
        if (!evaluator.forgives_broken_condition())
            condition.refuse("A condition must be an expression or a boolean.");
        return condition.value().is_none() || truth(condition.value());
    }
    if (condition.is_unsafe()) condition.refuse("Text under !unsafe is never evaluated.");
    const Value expression = condition.as_expression();
    return evaluator.holds(TemplateText(*object_as<StoredText>(expression)), variables);
}

const Item* Evaluation::first_false(const Conditions& conditions) const {
    for (const Item& condition : conditions) {
        if (!holds(condition)) return &condition;
    }
    return nullptr;
}

Value Evaluation::kept(Value value) const {
    if (evaluator.has_decrypted()) value = make_secret(std::move(value));
    freeze(value);
    return value;
}

Value as_written(const Item& condition) {
    return condition.is_text() ? Value::of_text(condition.text()) : condition.value();
}

}  // namespace host::play
