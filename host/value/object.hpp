// Values that are defined by their behaviour: macros, loops, namespaces, big integers and the like.
#pragma once

#include <optional>

#include "host/value/value.hpp"

namespace host {

class Object : public Cell {
public:
    Object() : Cell(Type::object) {}
    virtual ~Object() = default;

    virtual std::string_view type_name() const = 0;
    /// Absent when there is none. `name` is text.
    virtual Value attribute(const Value& name);
    virtual Value call(const Arguments& arguments);
    /// Python's str().
    virtual void print(std::string& out) const;
    /// Python's repr().
    virtual void print_repr(std::string& out) const { print(out); }
    /// A list of what a loop would visit, or absent.
    virtual Value elements() const;
    /// Empty when it has none.
    virtual std::optional<size_t> length() { return std::nullopt; }
    virtual bool truth() const { return true; }
};

inline Object& Value::object() const { return *static_cast<Object*>(cell()); }

template <class T, Kind kind = Kind::object, class... Parameters>
Value make_object(Parameters&&... parameters) {
    return Value::adopt(kind, new T(std::forward<Parameters>(parameters)...));
}

/// Null unless the value holds a T.
template <class T>
T* object_as(const Value& value) {
    const bool is_object = value.is_stored() && value.cell()->type == Cell::Type::object;
    return is_object ? dynamic_cast<T*>(&value.object()) : nullptr;
}

}  // namespace host
