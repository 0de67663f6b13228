// Renders and tests the parts of one task.
#pragma once

#include "host/play/playbook.hpp"
#include "host/template/engine.hpp"

namespace host::play {

struct Evaluation {
    Evaluator& evaluator;
    Variables variables;

    Value expand(const Value& stored) const;
    bool flag(const Value& stored, std::string_view keyword) const;
    bool holds(const Item& condition) const;
    /// Null when they all hold.
    const Item* first_false(const Conditions& conditions) const;

    /// For a value that outlives the task: whoever reads it is handling a secret if this task was.
    Value kept(Value value) const;
};

/// A condition as a result shows it.
Value as_written(const Item& condition);

}  // namespace host::play
