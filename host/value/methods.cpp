#include "host/value/methods.hpp"

#include <algorithm>

#include "host/value/methods/groups.hpp"
#include "host/value/named_tuple.hpp"
#include "host/value/time/time.hpp"

namespace host {
namespace {

/// The methods of one type. A short name is its own sixteen bytes, so it is found with one
/// multiplication and one comparison.
class MethodTable {
public:
    MethodTable(std::initializer_list<methods::Group> groups) {
        for (const methods::Group group : groups) {
            for (const Method& method : group) add(method);
        }
    }

    const Method* find(const Value& name) const {
        return name.is_stored() ? search(name.text()) : slots_[slot_of(name)].method;
    }

private:
    struct Slot {
        ph_value name;
        const Method* method;
    };

    void add(const Method& method) {
        if (method.name.size() > PH_SHORT_TEXT_MAX) {
            long_names_[long_count_++] = &method;
            return;
        }
        const Value name = Value::of_text(method.name);
        slots_[slot_of(name)] = {name.raw(), &method};
    }

    /// The name's slot, or the empty one where it would go.
    size_t slot_of(const Value& name) const {
        size_t slot = static_cast<uint64_t>(name.integer()) * 0x9e3779b97f4a7c15U >> 57U;
        while (slots_[slot].method != nullptr &&
               !name.is_identical(Value::view(slots_[slot].name))) {
            slot = (slot + 1) % slots_.size();
        }
        return slot;
    }

    const Method* search(std::string_view name) const {
        if (name.size() <= PH_SHORT_TEXT_MAX) return slots_[slot_of(Value::of_text(name))].method;
        for (size_t i = 0; i < long_count_; ++i) {
            if (long_names_[i]->name == name) return long_names_[i];
        }
        return nullptr;
    }

    std::array<Slot, 128> slots_{};
    std::array<const Method*, 8> long_names_{};
    size_t long_count_ = 0;
};

template <const methods::Group&... groups>
const Method* find_in(const Value& name) {
    static const MethodTable table{groups...};
    return table.find(name);
}

const Method* find_list_method(ph_variant variant, const Value& name) {
    if (variant == PH_PLAIN) return find_in<methods::sequence, methods::list>(name);
    return variant == PH_SET ? find_in<methods::set>(name) : find_in<methods::sequence>(name);
}

Value list_property(const Value& self, std::string_view name) {
    const List& list = self.list();
    if (self.variant() == PH_RANGE) {
        const auto& range = static_cast<const Range&>(list);
        if (name == "start") return Value::of_integer(range.start);
        if (name == "stop") return Value::of_integer(range.stop);
        if (name == "step") return Value::of_integer(range.step);
    } else if (self.variant() == PH_GROUP && list.size() == 2) {
        if (name == "grouper") return list.at(0);
        if (name == "list") return list.at(1);
    } else if (const TupleType* type = named_tuple_type(self)) {
        for (size_t i = 0; i < list.size(); ++i) {
            if (type->fields[i] == name) return list.at(i);
        }
    }
    return Value::absent();
}

}  // namespace

const Method* find_method(const Value& self, const Value& name) {
    using namespace methods;
    switch (self.kind()) {
        case Kind::text:
            return find_in<string_case, string_search, string_split, string_layout, text_classes,
                           text_encoding, text_format, text_translation>(name);
        case Kind::bytes:
            return find_in<string_case, string_search, string_split, string_layout, bytes_decoding,
                           bytes_translation>(name);
        case Kind::list: return find_list_method(self.variant(), name);
        case Kind::dict: return find_in<dict>(name);
        case Kind::boolean:
        case Kind::integer:
        case Kind::big_integer: return find_in<integer>(name);
        case Kind::real: return find_in<real>(name);
        case Kind::date: return find_in<calendar, date>(name);
        case Kind::datetime: return find_in<calendar, datetime>(name);
        case Kind::time: return find_in<methods::time>(name);
        case Kind::duration: return find_in<duration>(name);
        default: return nullptr;
    }
}

Value find_property(const Value& self, const Value& name) {
    if (self.is_list()) return list_property(self, name.text());
    if (self.is_number()) return methods::number_property(self, name.text());
    if (is_temporal(self)) return methods::time_property(self, name.text());
    return Value::absent();
}

bool is_mutating_method(std::string_view name) {
    const auto matches = [&](const Method& method) {
        return method.mutates && method.name == name;
    };
    for (const methods::Group group : {methods::list, methods::set, methods::dict}) {
        if (std::any_of(group.begin(), group.end(), matches)) return true;
    }
    return false;
}

}  // namespace host
