#include "host/value/undefined.hpp"

#include "host/value/print.hpp"

namespace host {
namespace {

using Reason = Undefined::Reason;

Error error_of(const Undefined& undefined) {
    switch (undefined.reason) {
        case Reason::variable:
            return Error(repr(undefined.subject) + " is undefined").quotes_no_value();
        case Reason::attribute:
            return Error(fmt::format("object of type '{}' has no attribute {}",
                                     undefined.owner_type, repr(undefined.subject)));
        default: return Error(std::string(undefined.subject.text()));
    }
}

}  // namespace

Value UndefinedError::value() const {
    as_undefined(undefined_).error = static_cast<const Error&>(*this);
    return undefined_;
}

Value undefined_variable(const Value& name) {
    return make_object<Undefined, Kind::undefined>(Reason::variable, name);
}

Value undefined_attribute(const Value& owner, const Value& key) {
    return make_object<Undefined, Kind::undefined>(Reason::attribute, key, type_name(owner));
}

Value undefined_because(std::string_view message) {
    return make_object<Undefined, Kind::undefined>(Reason::message, Value::of_text(message));
}

Value captured_failure(const Error& error) {
    Value value = make_object<Undefined, Kind::undefined>(Reason::failure, Value());
    as_undefined(value).error = error;
    return value;
}

void throw_undefined(const Value& value) {
    const Undefined& undefined = as_undefined(value);
    Error error = undefined.error ? *undefined.error : error_of(undefined);
    if (undefined.reason == Reason::failure) throw Error(error);
    if (error.places().empty() && undefined.locator != nullptr) {
        error.at(undefined.locator->place_at(undefined.offset));
    }
    throw UndefinedError(std::move(error), value);
}

}  // namespace host
