// A value that stands for something missing, or for a variable whose template failed. It travels
// through an expression until something needs it, and then becomes an error.
#pragma once

#include <optional>

#include "host/support/source.hpp"
#include "host/value/object.hpp"

namespace host {

class Undefined final : public Object {
public:
    enum class Reason : uint8_t {
        variable,   ///< `subject` is its name
        attribute,  ///< `subject` is the key that a value of `owner_type` lacks
        message,    ///< `subject` says it all
        failure,    ///< `error` says why; `default` does not catch this. `subject` is none, or
                    ///< the vault text that could not be decrypted
    };

    Undefined(Reason why, Value what, std::string_view type = {})
        : reason(why), subject(std::move(what)), owner_type(type) {}
    std::string_view type_name() const override { return "UndefinedMarker"; }

    Reason reason;
    Value subject;
    std::string_view owner_type;
    Value cause;  ///< the undefined value, from another template, that this one passes on
    std::optional<Error> error;  ///< once the value has been used, or for a failure

    // Where it arose. The source is a template's, which outlives the evaluation.
    const struct Locator* locator = nullptr;
    uint32_t offset = 0;
};

/// Turns an offset in a template into a place in the file that the template came from.
struct Locator {
    virtual Place place_at(size_t offset) const = 0;
    /// The template was decrypted, so even its names are secret.
    virtual bool is_secret() const = 0;

protected:
    ~Locator() = default;
};

/// Thrown when an undefined value is used. Where Ansible would carry on, a catcher takes `value()`.
class UndefinedError : public Error {
public:
    UndefinedError(Error error, Value undefined)
        : Error(std::move(error)), undefined_(std::move(undefined)) {}
    /// The undefined value, which from now on reports this error with its places.
    Value value() const;

private:
    Value undefined_;
};

/// Ends the evaluation, where any other error in a call becomes that call's undefined result.
class FatalError : public Error {
public:
    explicit FatalError(const std::string& message) : Error(message) { quotes_no_value(); }
};

inline Undefined& as_undefined(const Value& value) {
    return static_cast<Undefined&>(value.object());
}

Value undefined_variable(const Value& name);
Value undefined_attribute(const Value& owner, const Value& key);
Value undefined_because(std::string_view message);
Value captured_failure(const Error& error);

/// Records where a template came upon the value.
void locate_undefined(Value& undefined, const Locator& locator, uint32_t offset);

/// Throws UndefinedError, or the Error of a captured failure.
[[noreturn]] void throw_undefined(const Value& undefined);

inline const Value& require_defined(const Value& value) {
    if (value.is_undefined()) [[unlikely]] {
        throw_undefined(value);
    }
    return value;
}

/// The first undefined argument, or null.
inline const Value* find_undefined(const Arguments& arguments) {
    for (const Value& value : arguments.positional) {
        if (value.is_undefined()) return &value;
    }
    for (const Pair& keyword : arguments.keywords) {
        if (keyword.value.is_undefined()) return &keyword.value;
    }
    return nullptr;
}

/// In a handler: the error as an undefined value. Throws a FatalError on.
Value capture_current_error();

/// Gives an error that `action` throws as an undefined value, as Ansible does for calls and
/// variables. So `a | default(b | first)` does not fail over a `b` that it never needs.
template <class Action>
[[gnu::always_inline]] inline Value capturing_errors(Action&& action) {
    try {
        return action();
    } catch (const Error&) {
        return capture_current_error();
    }
}

inline bool is_failure(const Value& value) {
    return value.is_undefined() && as_undefined(value).reason == Undefined::Reason::failure;
}

}  // namespace host
