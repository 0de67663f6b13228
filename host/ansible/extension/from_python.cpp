#include "host/ansible/extension/crossing.hpp"

#include "host/support/limits.hpp"
#include "host/value/arithmetic.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"
#include "host/value/undefined.hpp"

namespace host::python {
namespace {

/// An object that has no form of ours. A pack can print it and hand it back.
class Opaque final : public Object {
public:
    Opaque(Ref object, std::string type) : object_(std::move(object)), type_(std::move(type)) {}

    std::string_view type_name() const override { return type_; }
    void print(std::string& out) const override { out += to_string(object_); }
    bool truth() const override { return checked(PyObject_IsTrue(object_.get())) != 0; }

private:
    Ref object_;
    std::string type_;
};

bool is_markup(PyObject* str) {
    return !PyUnicode_CheckExact(str) && PyObject_HasAttrString(str, "__html__") != 0;
}

Value from_str(const Ref& str) {
    const Ref bytes = encode(str);
    const std::string_view text = view(bytes);
    if (is_markup(str.get())) return Value::of_markup(text);
    // Before ansible-core 2.19, `omit` is text of this form.
    if (text.starts_with("__omit_place_holder__")) return Value::scalar(Kind::omit);
    return Value::of_text(text);
}

Value from_int(const Ref& integer) {
    int overflow = 0;
    const int64_t small = checked(PyLong_AsLongLongAndOverflow(integer.get(), &overflow));
    if (overflow == 0) return Value::of_integer(small);
    return parse_integer(to_string(Ref::own(PyNumber_ToBase(integer.get(), 16))), 0);
}

int64_t to_int64(const Ref& integer) { return checked(PyLong_AsLongLong(integer.get())); }

Value deferred_item(size_t origin, size_t index) {
    return Value::scalar(Kind::deferred, static_cast<int64_t>(origin), static_cast<int32_t>(index));
}

}  // namespace

Value Crossing::from_python(const Ref& object) {
    PyObject* const raw = object.get();
    if (PyUnicode_Check(raw)) return from_str(object);
    if (object.is_none()) return {};
    if (PyBool_Check(raw)) return Value::of_boolean(raw == Py_True);
    if (PyLong_Check(raw)) return from_int(object);
    if (PyDict_Check(raw)) return remember(from_mapping(object, PH_PLAIN), object);
    if (PyList_Check(raw)) return remember(from_sequence(object, PH_PLAIN), object);
    if (PyFloat_Check(raw)) return Value::of_real(PyFloat_AsDouble(raw));
    if (PyBytes_Check(raw)) return Value::of_bytes(view(object));
    return from_other(object);
}

Value Crossing::from_other(const Ref& object) {
    const Ref parts = adapter_.call("dissect", "(O)", object.get());
    const auto kind = static_cast<Kind>(to_int64(parts[0]));
    const auto detail = static_cast<int32_t>(to_int64(parts[1]));
    const Ref content = parts[2];
    const Ref original = parts[3];
    const auto variant = static_cast<ph_variant>(detail);
    switch (kind) {
        case Kind::text:
        case Kind::bytes: return from_python(content);
        case Kind::dict: return remember(from_mapping(content, variant), original);
        case Kind::list:
            if (variant != PH_RANGE) return remember(from_sequence(content, variant), original);
            return make_range(to_int64(content[0]), to_int64(content[1]), to_int64(content[2]));
        case Kind::undefined:
            if (detail == 0) return remember(undefined_because(to_string(content)), original);
            trouble_ = original;
            return remember(captured_failure(Error(to_string(content))), original);
        case Kind::object:
            return remember(make_object<Opaque>(original, to_string(content)), original);
        default: return Value::scalar(kind, to_int64(content), detail);
    }
}

Value Crossing::from_sequence(const Ref& sequence, ph_variant variant) {
    const auto size = static_cast<size_t>(checked(PyObject_Size(sequence.get())));
    check_list_size(size);
    std::vector<Value> slots(size);
    for (size_t i = 0; i < size; ++i) slots[i] = deferred_item(origins_.size(), i);
    origins_.push_back({sequence, {}});
    Value list = make_list(std::move(slots), variant);
    list.list().expand_with(this);
    return list;
}

Value Crossing::from_mapping(const Ref& mapping, ph_variant variant) {
    const Ref keys = Ref::own(PySequence_List(mapping.get()));
    const Py_ssize_t size = PyList_Size(keys.get());
    const size_t origin = origins_.size();
    origins_.push_back({mapping, keys});
    Value dict = make_dict(size, variant);
    for (Py_ssize_t i = 0; i < size; ++i) {
        dict.dict().set(from_python(keys[i]), deferred_item(origin, i));
    }
    dict.dict().expand_with(this);
    return dict;
}

Value Crossing::expand(const Value& deferred) {
    const Origin origin = origins_[deferred.integer()];
    const Py_ssize_t index = deferred.extra();
    try {
        if (!origin.keys) return from_python(origin.container[index]);
        return from_python(
            Ref::own(PyObject_GetItem(origin.container.get(), origin.keys[index].get())));
    } catch (const Raised& raised) {
        return from_exception(raised);
    } catch (const Error& error) {
        return captured_failure(error);
    }
}

Value Crossing::from_exception(const Raised& raised) {
    const Ref marker = adapter_.call("marker_of", "(O)", raised.exception().get());
    if (!marker.is_none()) return from_other(marker);
    trouble_ = raised.exception();
    return captured_failure(Error(raised.what()));
}

Value Crossing::remember(Value value, Ref object) {
    if (!object.is_none()) originals_.emplace(value.cell(), Original{value, std::move(object)});
    return value;
}

}  // namespace host::python
