// The extension module `_runtime`. python/plugin_host_bridge/_runtime.pyi has its signatures.
#include "host/ansible/extension/in_ansible.hpp"

#include "host/ansible/wire.hpp"
#include "host/discovery/pack_file.hpp"
#include "host/runtime/caller.hpp"
#include "host/runtime/loader.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"

namespace host::python {
namespace {

constexpr const char* capsule_name = "plugin_host.Plugin";

ph_plugin_type type_named(const std::string& word) {
    const PluginType* type = find_plugin_type(word);
    if (type == nullptr || type->table.empty()) fail("a pack has no {} plugins", word);
    return static_cast<ph_plugin_type>(type - pack_types().data());
}

/// dlopen dies on a torn file, and a table of another version would be misread.
void require_usable(const PluginIdentity& identity) {
    const std::optional<PackTable> table = read_pack_file(identity.file).tables[identity.type];
    if (!table) fail("{} has no {} plugins", identity.file, type_word(identity.type));
    if (!table->unusable.empty()) fail("{} {}", identity.file, table->unusable);
}

void destroy_plugin(PyObject* capsule) {
    delete static_cast<Plugin*>(PyCapsule_GetPointer(capsule, capsule_name));
}

Ref load(const Ref& given) {
    PluginIdentity identity{type_named(to_string(given[0])), to_string(given[3]),
                            to_string(given[1])};
    require_usable(identity);
    std::unique_ptr<Plugin> plugin = load_plugin(std::move(identity), to_string(given[2]));
    return Ref::own(PyCapsule_New(plugin.release(), capsule_name, destroy_plugin));
}

std::vector<Value> positional_arguments(Crossing& crossing, const Ref& tuple) {
    std::vector<Value> values(checked(PyTuple_Size(tuple.get())));
    for (size_t i = 0; i < values.size(); ++i) values[i] = crossing.from_python(tuple[i]);
    return values;
}

Ref call(const Ref& given) {
    const auto* plugin = static_cast<Plugin*>(PyCapsule_GetPointer(given[0].get(), capsule_name));
    if (plugin == nullptr) throw Raised::current();
    Crossing crossing(given[1]);
    InAnsible surroundings(crossing);
    Caller caller(surroundings);
    try {
        const std::vector<Value> positional = positional_arguments(crossing, given[2]);
        const Value keywords =
            PyDict_Size(given[3].get()) > 0 ? crossing.from_python(given[3]) : Value();
        Arguments arguments{positional, {}};
        if (keywords.is_dict()) arguments.keywords = keywords.dict().pairs();
        return crossing.to_python(caller.call(*plugin, arguments));
    } catch (Error& error) {
        if (caller.saw_secret || surroundings.has_decrypted()) error.withhold_values();
        PyObject* const cause = crossing.trouble() ? crossing.trouble().get() : Py_None;
        return crossing.adapter().call("fail", "(OOO)", make_str(plugin->title()).get(),
                                       make_str(error.what()).get(), cause);
    }
}

Ref write_wire(const Ref& given) {
    Crossing crossing(given[0]);
    return make_bytes(to_wire(crossing.from_python(given[1])));
}

Ref read_wire(const Ref& given) {
    Crossing crossing(given[0]);
    return crossing.to_python(from_wire(view(given[1])));
}

/// No C++ exception gets past this.
template <Ref (*function)(const Ref&)>
PyObject* exposed(PyObject* /*module*/, PyObject* arguments) noexcept {
    try {
        return function(Ref::share(arguments)).release();
    } catch (const Raised& raised) {
        PyObject* const exception = raised.exception().get();
        PyErr_SetObject(reinterpret_cast<PyObject*>(Py_TYPE(exception)), exception);
    } catch (const std::bad_alloc&) {
        PyErr_NoMemory();
    } catch (const std::exception& error) {
        PyErr_Format(PyExc_RuntimeError, "%s", error.what());
    }
    return nullptr;
}

PyMethodDef methods[] = {{"load", exposed<load>, METH_VARARGS, nullptr},
                         {"call", exposed<call>, METH_VARARGS, nullptr},
                         {"to_wire", exposed<write_wire>, METH_VARARGS, nullptr},
                         {"from_wire", exposed<read_wire>, METH_VARARGS, nullptr},
                         {}};

PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_runtime", "The runtime of plugin-host.", 0,
                          methods};

}  // namespace
}  // namespace host::python

extern "C" PH_EXPORT PyObject* PyInit__runtime() {
    return PyModuleDef_Init(&host::python::definition);
}
