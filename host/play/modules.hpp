// The modules that `test` runs.
#pragma once

#include "host/play/playbook.hpp"
#include "host/value/dict.hpp"

namespace host::play {

struct Evaluation;

/// What one run of a task, or of one item of its loop, came to.
struct Outcome {
    Value result = make_dict();  ///< what `register` stores
    bool verbose = false;        ///< the result is meant to be shown
    std::optional<Error> error;
    bool is_cacheable = false;  ///< its facts go into ansible_facts too

    /// Whether the result has `key`, and it is true.
    bool is(std::string_view key) const;
    void mark(std::string_view key, bool truth = true) const {
        result.dict().set(key, Value::of_boolean(truth));
    }
};

struct ModuleCall {
    const Task& task;
    const Dict& arguments;  ///< rendered
    const Evaluation& evaluation;
    int64_t verbosity;

    Value argument(std::string_view name, const Value& otherwise = {}) const;
};

struct Module {
    std::string_view name;
    std::string_view parameters;  ///< separated by blanks; empty to take any
    std::string_view required;
    /// Throws when it cannot give a result. Null for the modules that only name a file of tasks.
    Outcome (*run)(const ModuleCall&);

    bool takes(std::string_view parameter) const;
};

/// By its short name. Null when there is none.
const Module* find_module(std::string_view name);

}  // namespace host::play
