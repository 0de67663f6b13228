#include "host/ansible/extension/python.hpp"

namespace host::python {

Ref Ref::own(PyObject* result) {
    if (result == nullptr) throw Raised::current();
    return Ref(result);
}

Raised Raised::current() {
    PyObject* type = nullptr;
    PyObject* value = nullptr;
    PyObject* traceback = nullptr;
    PyErr_Fetch(&type, &value, &traceback);
    PyErr_NormalizeException(&type, &value, &traceback);
    Ref exception = Ref::share(value);
    for (PyObject* part : {type, value, traceback}) Py_XDECREF(part);

    // Asking for the text may itself raise, as when the stack is full, and must not come back here.
    PyObject* text = PyObject_Str(exception.get());
    PyObject* bytes = text ? PyUnicode_AsEncodedString(text, "utf-8", "replace") : nullptr;
    Py_XDECREF(text);
    PyErr_Clear();
    std::string message(bytes ? view(Ref::own(bytes)) : "Python raised an exception");
    return {std::move(message), std::move(exception)};
}

Ref make_str(std::string_view text) {
    const auto size = static_cast<Py_ssize_t>(text.size());
    return Ref::own(PyUnicode_DecodeUTF8(text.data(), size, "surrogateescape"));
}

Ref make_bytes(std::string_view bytes) {
    return Ref::own(PyBytes_FromStringAndSize(bytes.data(), static_cast<Py_ssize_t>(bytes.size())));
}

Ref encode(const Ref& str) {
    return Ref::own(PyUnicode_AsEncodedString(str.get(), "utf-8", "surrogateescape"));
}

std::string_view view(const Ref& bytes) {
    char* data = nullptr;
    Py_ssize_t size = 0;
    checked(PyBytes_AsStringAndSize(bytes.get(), &data, &size));
    return {data, static_cast<size_t>(size)};
}

std::string to_string(const Ref& object) {
    return std::string(view(encode(Ref::own(PyObject_Str(object.get())))));
}

}  // namespace host::python
