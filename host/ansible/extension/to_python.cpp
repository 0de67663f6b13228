#include "host/ansible/extension/crossing.hpp"

#include "host/ansible/wire.hpp"
#include "host/support/limits.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"
#include "host/value/undefined.hpp"

namespace host::python {
namespace {

Ref assemble(const Ref& adapter, Kind kind, int detail, const Ref& content) {
    return adapter.call("assemble", "(iiO)", static_cast<int>(kind), detail, content.get());
}

Ref make_int(int64_t number) { return Ref::own(PyLong_FromLongLong(number)); }

}  // namespace

Ref Crossing::to_python(const Value& value, size_t depth) {
    switch (value.kind()) {
        case Kind::none:
        case Kind::absent: return Ref::share(Py_None);
        case Kind::boolean: return Ref::share(value.integer() != 0 ? Py_True : Py_False);
        case Kind::integer: return make_int(value.integer());
        case Kind::real: return Ref::own(PyFloat_FromDouble(value.real()));
        case Kind::bytes: return make_bytes(value.text());
        case Kind::text:
            return value.variant() == PH_PLAIN ? make_str(value.text()) : to_other(value);
        default: break;
    }
    if (const auto found = value.is_stored() ? originals_.find(value.cell()) : originals_.end();
        found != originals_.end() && found->second.value.is_identical(value)) {
        return found->second.object;
    }
    if (value.is_list()) return to_sequence(value, deeper(depth));
    if (value.is_dict()) return to_dict(value, deeper(depth));
    return to_other(value);
}

Ref Crossing::to_sequence(const Value& list, size_t depth) {
    if (list.variant() == PH_RANGE) {
        const auto& range = static_cast<const Range&>(list.list());
        return assemble(adapter_, Kind::list, PH_RANGE,
                        Ref::own(Py_BuildValue("(LLL)", range.start, range.stop, range.step)));
    }
    const std::span<const Value> items = list.list().items();
    Ref result = Ref::own(PyList_New(0));
    for (const Value& item : items) {
        checked(PyList_Append(result.get(), to_python(item, depth).get()));
    }
    if (list.variant() == PH_PLAIN) return result;
    return assemble(adapter_, Kind::list, list.variant(), result);
}

Ref Crossing::to_dict(const Value& dict, size_t depth) {
    Ref result = Ref::own(PyDict_New());
    for (const auto& [key, value] : dict.dict().pairs()) {
        checked(PyDict_SetItem(result.get(), to_python(key, depth).get(),
                               to_python(value, depth).get()));
    }
    return result;
}

Ref Crossing::to_other(const Value& value) {
    const Kind kind = value.kind();
    switch (kind) {
        case Kind::text: return assemble(adapter_, kind, value.variant(), make_str(value.text()));
        case Kind::big_integer: return assemble(adapter_, kind, 0, make_str(str(value)));
        case Kind::undefined:
            return assemble(adapter_, kind, is_failure(value) ? 1 : 0,
                            make_str(why_undefined(value)));
        case Kind::object: fail("a value of type '{}' has no form in Python", type_name(value));
        default: return assemble(adapter_, kind, value.extra(), make_int(value.integer()));
    }
}

}  // namespace host::python
