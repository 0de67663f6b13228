// What every template can use without defining it: range, dict, namespace, lookup and the rest.
#pragma once

#include "host/value/undefined.hpp"

namespace host {

class Session;

/// Absent when no global has the name.
Value find_global(const Value& name, Session& session);

/// {% set space.name = value %}
void set_in_namespace(const Value& space, const Value& name, Value value, Session& session);

/// What `x if condition` gives when the condition is false. It prints as nothing.
Value make_blank();

/// A callable value for a member function of an object.
template <class Owner>
Value bind_method(Owner& owner, Value (Owner::*method)(const Arguments&)) {
    struct Bound final : Object {
        Bound(Value object, Value (Owner::*function)(const Arguments&))
            : self(std::move(object)), member(function) {}
        std::string_view type_name() const override { return "method"; }
        Value call(const Arguments& arguments) override {
            if (const Value* undefined = find_undefined(arguments)) return *undefined;
            return (static_cast<Owner&>(self.object()).*member)(arguments);
        }
        Value self;
        Value (Owner::*member)(const Arguments&);
    };
    return make_object<Bound>(Value::share(Kind::object, &owner), method);
}

}  // namespace host
