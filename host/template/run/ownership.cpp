#include "host/template/run/ownership.hpp"

#include "host/support/limits.hpp"
#include "host/value/copy_mark.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"

namespace host {
namespace {

/// A writable shallow copy, each of whose slots has been passed to `adjust` with its position.
template <class Adjust>
Value copy_of(const Value& source, Expander* expander, Adjust adjust) {
    Value copy;
    int32_t position = 0;
    if (source.is_list()) {
        copy = make_list(source.list().slots(), source.variant());
        for (Value& slot : copy.list().slots()) adjust(slot, position++);
    } else {
        copy = make_dict(0, source.variant());
        copy.dict().copy_slots(source.dict());
        for (Pair& pair : copy.dict().slots()) adjust(pair.value, position++);
    }
    static_cast<Container*>(copy.cell())->expand_with(expander);
    copy.cell()->writable = true;
    return copy;
}

/// A deferred slot here names the container that it was copied from, and its position there.
class Copier final : public Expander {
public:
    explicit constexpr Copier(bool keeps_writable) : keeps_writable_(keeps_writable) {}

    Value copy(Value source) {
        const bool is_fixed = source.variant() == PH_RANGE || source.variant() == PH_VARIABLES;
        if (!source.is_container() || is_fixed || (keeps_writable_ && source.cell()->writable)) {
            return source;
        }
        return copy_of(source, this, [&](Value& slot, int32_t position) {
            if (!slot.is_container() && !slot.is_deferred()) return;
            slot = Value::share(Kind::deferred, source.cell(), PH_PLAIN, position);
        });
    }

    Value expand(const Value& deferred) override {
        const auto position = static_cast<size_t>(deferred.extra());
        const bool in_dict = deferred.cell()->type == Cell::Type::dict;
        return copy(in_dict ? deferred.dict().at(position) : deferred.list().at(position));
    }

private:
    bool keeps_writable_;
};

constinit Copier result_copier(true);
constinit Copier variable_copier(false);

Value snapshot(const Value& value, size_t depth) {
    if (!is_literal(value)) return value;
    return copy_of(value, nullptr,
                   [&](Value& slot, int32_t) { slot = snapshot(slot, deeper(depth)); });
}

}  // namespace

Value owned(Value value) { return result_copier.copy(std::move(value)); }

Value owned_variable(const Value& value) { return variable_copier.copy(value); }

Value as_literal(const Value& container) {
    return Value::share(container.kind(), container.cell(), container.variant(), literal_mark);
}

bool is_literal(const Value& value) {
    return value.is_container() && value.extra() == literal_mark;
}

Value as_argument(const Value& value) { return snapshot(value, 0); }

Value as_output(const Value& value) {
    const bool may_change = is_literal(value) && value.cell()->writable;
    return may_change ? copy_of(value, nullptr, [](Value&, int32_t) {}) : value;
}

}  // namespace host
