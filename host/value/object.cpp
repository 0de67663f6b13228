#include "host/value/object.hpp"

#include "host/support/error.hpp"

namespace host {

Value Object::attribute(const Value& /*name*/) { return Value::absent(); }

Value Object::call(const Arguments& /*arguments*/) {
    fail("'{}' object is not callable", type_name());
}

void Object::print(std::string& out) const { out += fmt::format("<{}>", type_name()); }

Value Object::elements() const { return Value::absent(); }

}  // namespace host
