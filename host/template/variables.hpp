// The variables that an evaluation starts from. No evaluation changes them, so threads may share
// them.
#pragma once

#include <functional>
#include <vector>

#include "host/value/object.hpp"

namespace host {

class Scope;

class Variables {
public:
    /// Puts a dict over what is there, and freezes it. Its deferred values are templates.
    void add(Value dict);
    /// The same for what plugins or tasks produced: a conditional never takes its text as code.
    void add_results(Value dict);
    void add(const Variables& over);
    /// For a dict that belongs to a running evaluation, and so cannot be frozen.
    void add_unfrozen(Value dict);
    /// Ansible's `hash_behaviour = merge`: a dict joins the dict of its name below it, at any
    /// depth. This holds for what has been added so far, and for any variables that these are put
    /// over.
    void merge_dicts();

    struct Found {
        Value stored;  ///< absent when there is no such variable
        bool is_result = false;
    };
    Found find(const Value& name) const;
    /// Every variable as it is stored.
    Value merged() const;

private:
    struct Layer {
        Value dict;
        bool is_result;
    };
    std::vector<Layer> layers_;
    bool merges_dicts_ = false;
};

/// A deferred value that is worked out when a template first reads it.
class Computed : public Object {
public:
    std::string_view type_name() const override { return "computed"; }
    virtual Value compute(Scope& scope) const = 0;
};

Value make_computed(Value (*compute)(Scope&));

/// Stands for a stored value. An evaluation that reads it counts as having decrypted something.
Value make_secret(Value stored);
/// A copy of a dict of variables, in which each is such a secret.
Value secret_variables(const Value& stored);

/// The value of `vars`: all the variables of whoever reads it.
Value make_all_variables();
/// The value of `hostvars`, for a list of names. Each host's templates are rendered with its own
/// variables, which any thread may ask for by the host's position.
Value make_host_variables(Value names, std::function<Variables(size_t)> variables_of);

}  // namespace host
