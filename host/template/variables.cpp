#include "host/template/variables.hpp"

#include "host/template/run/scope.hpp"
#include "host/template/run/session.hpp"
#include "host/value/dict.hpp"
#include "host/value/print.hpp"

namespace host {
namespace {

class ComputedByFunction final : public Computed {
public:
    explicit ComputedByFunction(Value (*function)(Scope&)) : function_(function) {}
    Value compute(Scope& scope) const override { return function_(scope); }

private:
    Value (*function_)(Scope&);
};

class Secret final : public Computed {
public:
    explicit Secret(Value stored) : stored_(std::move(stored)) { freeze(stored_); }
    Value compute(Scope& scope) const override {
        scope.session.caller.saw_secret = true;
        ++scope.session.caller.impure_calls;  // so that no scope keeps it for a later evaluation
        return scope.open(stored_);
    }
    const Value& stored() const { return stored_; }

private:
    Value stored_;
};

const Value& without_secrecy(const Value& stored) {
    const auto* secret = object_as<Secret>(stored);
    return secret != nullptr ? without_secrecy(secret->stored()) : stored;
}

/// `over`, unless both are dicts as they are stored: a template that gives one is not merged.
Value merge(const Value& under, const Value& over) {
    const Value& lower = without_secrecy(under);
    const Value& upper = without_secrecy(over);
    if (!lower.is_dict() || !upper.is_dict()) return over;
    Value both = make_dict();
    both.dict().copy_slots(lower.dict());
    for (const auto& [key, value] : upper.dict().slots()) {
        const Value* known = both.dict().find(key);
        both.dict().set(key, known != nullptr ? merge(*known, value) : value);
    }
    return under.is_dict() && over.is_dict() ? both : make_secret(std::move(both));
}

}  // namespace

void Variables::add(Value dict) {
    freeze(dict);
    add_unfrozen(std::move(dict));
    layers_.back().is_result = false;
}

void Variables::add_results(Value dict) {
    freeze(dict);
    add_unfrozen(std::move(dict));
}

void Variables::add(const Variables& over) {
    layers_.insert(layers_.end(), over.layers_.begin(), over.layers_.end());
    if (over.merges_dicts_) merge_dicts();
}

void Variables::add_unfrozen(Value dict) {
    if (!dict.is_dict()) fail("variables must be a dict, not {}", type_name(dict));
    layers_.push_back({std::move(dict), true});
}

void Variables::merge_dicts() {
    merges_dicts_ = true;
    Dict so_far(0);
    Value merged = make_dict();
    for (const Layer& layer : layers_) {
        for (const auto& [name, stored] : layer.dict.dict().slots()) {
            const Value* under = so_far.find(name);
            const Value value = under != nullptr ? merge(*under, stored) : stored;
            if (!value.is_identical(stored)) {
                merged.dict().set(name, value);
            } else if (const size_t old = merged.dict().position(name); old != Dict::missing) {
                merged.dict().erase(old);
            }
            so_far.set(name, value);
        }
    }
    add_results(std::move(merged));  // a task's result may be among what was merged
}

Variables::Found Variables::find(const Value& name) const {
    for (size_t i = layers_.size(); i-- > 0;) {
        if (const Value* stored = layers_[i].dict.dict().find(name)) {
            return {*stored, layers_[i].is_result};
        }
    }
    return {Value::absent()};
}

Value Variables::merged() const {
    Value all = make_dict(0, PH_VARIABLES);
    for (const Layer& layer : layers_) {
        for (const auto& [name, stored] : layer.dict.dict().pairs()) all.dict().set(name, stored);
    }
    return all;
}

Value make_computed(Value (*compute)(Scope&)) {
    return make_object<ComputedByFunction, Kind::deferred>(compute);
}

Value make_secret(Value stored) { return make_object<Secret, Kind::deferred>(std::move(stored)); }

Value secret_variables(const Value& stored) {
    Value secrets = make_dict(stored.dict().size());
    for (const auto& [name, value] : stored.dict().slots())
        secrets.dict().set(name, make_secret(value));
    return secrets;
}

Value make_all_variables() {
    return make_computed([](Scope& scope) {
        Value all = scope.all_variables();
        Dict& dict = all.dict();
        if (const size_t self = dict.position(Value::of_text("vars")); self != Dict::missing) {
            dict.erase(self);
        }
        return all;
    });
}

Value make_host_variables(Value names, std::function<Variables(size_t)> variables_of) {
    return make_object<HostTable, Kind::deferred>(std::move(names), std::move(variables_of));
}

}  // namespace host
