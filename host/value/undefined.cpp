#include "host/value/undefined.hpp"

#include "host/value/print.hpp"

namespace host {
namespace {

using Reason = Undefined::Reason;

Error message_of(const Undefined& undefined) {
    switch (undefined.reason) {
        case Reason::variable: {
            Error error(repr(undefined.subject) + " is undefined");
            if (undefined.locator == nullptr || !undefined.locator->is_secret())
                error.quotes_no_value();
            return error;
        }
        case Reason::attribute:
            return Error(fmt::format("object of type '{}' has no attribute {}",
                                     undefined.owner_type, repr(undefined.subject)));
        default: return Error(std::string(undefined.subject.text()));
    }
}

Error error_of(const Undefined& undefined) {
    if (undefined.error) return *undefined.error;
    Error error = undefined.cause.is_undefined() ? error_of(as_undefined(undefined.cause))
                                                 : message_of(undefined);
    if (undefined.locator != nullptr) error.at(undefined.locator->place_at(undefined.offset));
    return error;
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

Value capture_current_error() {
    try {
        throw;
    } catch (const FatalError&) {
        throw;
    } catch (const UndefinedError& error) {
        return error.value();
    } catch (const Error& error) {
        return captured_failure(error);
    }
}

void locate_undefined(Value& value, const Locator& locator, uint32_t offset) {
    const Undefined& found = as_undefined(value);
    if (found.locator == &locator) return;
    if (found.locator != nullptr || found.error || found.references > 1) {
        Value relay = make_object<Undefined, Kind::undefined>(found.reason, found.subject);
        as_undefined(relay).cause = std::move(value);
        value = std::move(relay);
    }
    as_undefined(value).locator = &locator;
    as_undefined(value).offset = offset;
}

void throw_undefined(const Value& value) {
    if (is_failure(value)) throw error_of(as_undefined(value));
    throw UndefinedError(error_of(as_undefined(value)), value);
}

}  // namespace host
