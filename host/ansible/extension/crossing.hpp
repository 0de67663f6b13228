// Python's objects as values and back, for the length of one call.
//
// A container crosses with its items deferred, and each is fetched when it is first read. That goes
// through the container's own __getitem__, which is where Ansible renders and decrypts.
#pragma once

#include <unordered_map>
#include <vector>

#include "host/ansible/extension/python.hpp"
#include "host/value/container.hpp"

namespace host::python {

class Crossing final : private Expander {
public:
    /// `adapter` is a `Values` (values.py), which knows the types that the stable ABI does not.
    explicit Crossing(Ref adapter) : adapter_(std::move(adapter)) {}
    Crossing(const Crossing&) = delete;

    /// The value must not outlive the crossing.
    Value from_python(const Ref& object);
    /// What came from Python goes back as the same object, unless it is a scalar.
    Ref to_python(const Value& value, size_t depth = 0);

    /// The value that stands for an exception, such as reading an undefined item raises.
    Value from_exception(const Raised& raised);
    /// What Python raised that was more than an undefined value, if anything.
    const Ref& trouble() const { return trouble_; }
    const Ref& adapter() const { return adapter_; }

private:
    struct Origin {
        Ref container;
        Ref keys;  ///< a list; null for a sequence
    };
    struct Original {
        Value value;  ///< keeps the cell's address from being used again
        Ref object;
    };

    Value expand(const Value& deferred) override;
    Value from_other(const Ref& object);
    Value from_sequence(const Ref& sequence, ph_variant variant);
    Value from_mapping(const Ref& mapping, ph_variant variant);
    Value remember(Value value, Ref object);

    Ref to_sequence(const Value& list, size_t depth);
    Ref to_dict(const Value& dict, size_t depth);
    Ref to_other(const Value& value);

    Ref adapter_;
    Ref trouble_;
    std::vector<Origin> origins_;
    std::unordered_map<const Cell*, Original> originals_;
};

}  // namespace host::python
