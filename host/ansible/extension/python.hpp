// CPython's stable ABI, with ownership and exceptions. Everything here needs the interpreter's
// lock.
#pragma once

#include <Python.h>

#include <string>
#include <string_view>
#include <utility>

#include "host/support/error.hpp"

namespace host::python {

/// Owns one reference.
class Ref {
public:
    Ref() = default;
    Ref(const Ref& other) : object_(other.object_) { Py_XINCREF(object_); }
    Ref(Ref&& other) noexcept : object_(other.release()) {}
    Ref& operator=(Ref other) noexcept {
        std::swap(object_, other.object_);
        return *this;
    }
    ~Ref() { Py_XDECREF(object_); }

    /// Takes what a function of the C API returned. Throws Raised if that is null.
    static Ref own(PyObject* result);
    static Ref share(PyObject* object) {
        Py_XINCREF(object);
        return Ref(object);
    }

    explicit operator bool() const { return object_ != nullptr; }
    PyObject* get() const { return object_; }
    PyObject* release() { return std::exchange(object_, nullptr); }

    bool is_none() const { return object_ == Py_None; }
    Ref operator[](size_t index) const {
        return own(PySequence_GetItem(object_, static_cast<Py_ssize_t>(index)));
    }

    /// `format` and `arguments` are those of Py_BuildValue, and make a tuple.
    template <class... Arguments>
    Ref call(const char* method, const char* format, Arguments... arguments) const {
        return own(PyObject_CallMethod(object_, method, format, arguments...));
    }

private:
    explicit Ref(PyObject* object) : object_(object) {}

    PyObject* object_ = nullptr;
};

/// A Python exception on its way through C++.
class Raised : public Error {
public:
    /// Takes over the interpreter's current exception.
    static Raised current();

    const Ref& exception() const { return exception_; }

private:
    Raised(std::string message, Ref exception)
        : Error(std::move(message)), exception_(std::move(exception)) {}

    Ref exception_;
};

/// For the functions of the C API that give -1 on failure.
template <class Number>
Number checked(Number result) {
    if (result == -1 && PyErr_Occurred() != nullptr) throw Raised::current();
    return result;
}

// Bytes that are not UTF-8 are surrogate escapes in Python, as they are in Ansible.
Ref make_str(std::string_view text);
Ref make_bytes(std::string_view bytes);
/// A bytes object.
Ref encode(const Ref& str);
/// Lives as long as the bytes object.
std::string_view view(const Ref& bytes);
/// Python's str().
std::string to_string(const Ref& object);

}  // namespace host::python
