#include "host/value/access.hpp"

#include <algorithm>

#include "host/support/limits.hpp"
#include "host/value/compare.hpp"
#include "host/value/copy_mark.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"
#include "host/value/text/unicode.hpp"
#include "host/value/undefined.hpp"

namespace host {
namespace {

class BoundMethod final : public Object {
public:
    BoundMethod(const Method& method, Value self) : method_(method), self_(std::move(self)) {}
    std::string_view type_name() const override { return "builtin_function_or_method"; }
    Value call(const Arguments& arguments) override {
        return call_method(method_, self_, arguments);
    }
    void print(std::string& out) const override {
        out +=
            fmt::format("<built-in method {} of {} object>", method_.name, host::type_name(self_));
    }

private:
    const Method& method_;
    Value self_;
};

Value find_attribute(const Value& value, const Value& name) {
    if (!name.is_text() || name.text().starts_with('_')) return Value::absent();
    if (value.kind() == Kind::object) return value.object().attribute(name);
    if (const Method* method = find_method(value, name)) {
        return make_object<BoundMethod>(*method, value);
    }
    return find_property(value, name);
}

bool is_index(const Value& value) { return value.is_integer() || value.is_boolean(); }

bool is_sequence(const Value& value) {
    const ph_variant variant = value.variant();
    const bool is_view = variant == PH_SET || (variant >= PH_DICT_KEYS && variant <= PH_DICT_ITEMS);
    return value.is_text() || value.is_bytes() || (value.is_list() && !is_view);
}

Value text_like(const Value& original, std::string_view text) {
    if (original.is_bytes()) return Value::of_bytes(text);
    return original.variant() == PH_MARKUP ? Value::of_markup(text) : Value::of_text(text);
}

/// Indexes text by character, or bytes by byte.
class CharacterIndex {
public:
    explicit CharacterIndex(const Value& value) : text_(value.text()), size_(length(value)) {
        if (size_ == text_.size()) return;
        for (size_t at = 0; at < text_.size(); at = character_end(text_, at)) starts_.push_back(at);
        starts_.push_back(text_.size());
    }
    size_t size() const { return size_; }
    std::string_view between(size_t first, size_t end) const {
        if (starts_.empty()) return text_.substr(first, end - first);
        return text_.substr(starts_[first], starts_[end] - starts_[first]);
    }

private:
    std::string_view text_;
    size_t size_;
    std::vector<size_t> starts_;
};

struct Stride {
    int64_t first;
    int64_t end;
    int64_t step;
    size_t count;

    size_t operator[](size_t i) const { return static_cast<size_t>(first) + i * step; }
};

int64_t slice_number(const Value& value, int64_t fallback) {
    if (require_defined(value).is_none()) return fallback;
    if (is_index(value)) return std::max(value.integer(), -INT64_MAX);
    if (value.kind() != Kind::big_integer) {
        fail("a slice takes integers or none, not {}", type_name(value));
    }
    return compare(PH_LESS, value, Value::of_integer(0)) ? -INT64_MAX : INT64_MAX;
}

Stride stride_of(size_t size, const Value& start, const Value& stop, const Value& step) {
    const int64_t by = slice_number(step, 1);
    if (by == 0) fail("a slice's step cannot be zero");
    const auto count = static_cast<int64_t>(size);
    const auto bound = [&](const Value& value, int64_t fallback) {
        const int64_t at = slice_number(value, fallback);
        return std::clamp<int64_t>(at < 0 ? at + count : at, by < 0 ? -1 : 0,
                                   by < 0 ? count - 1 : count);
    };
    const int64_t first = bound(start, by < 0 ? INT64_MAX : 0);
    const int64_t end = bound(stop, by < 0 ? -INT64_MAX : INT64_MAX);
    return {first, end, by, Range(first, end, by).count};
}

Value slice_list(const Value& value, const Stride& stride) {
    if (value.variant() == PH_RANGE) {
        const auto& range = static_cast<const Range&>(value.list());
        int64_t step = 0;
        if (__builtin_mul_overflow(range.step, stride.step, &step)) fail("the step is too large");
        return make_range(range.item(stride.first), range.item(stride.end), step);
    }
    std::vector<Value> items;
    items.reserve(stride.count);
    for (size_t i = 0; i < stride.count; ++i) items.push_back(value.list().at(stride[i]));
    for (Value& item : items) separate_item(item);
    Value slice = make_list(std::move(items), is_tuple(value) ? PH_TUPLE : PH_PLAIN);
    slice.cell()->writable = true;
    return slice;
}

}  // namespace

Value find_item(const Value& value, const Value& key) {
    if (value.is_dict()) {
        const bool is_key = !key.is_container() || is_tuple(key) || key.variant() == PH_RANGE;
        const Value* found = is_key ? value.dict().find(key) : nullptr;
        return found != nullptr ? *found : Value::absent();
    }
    if (!is_index(require_defined(key)) || !is_sequence(value)) return Value::absent();
    const size_t size = length(value);
    const size_t index = static_cast<size_t>(key.integer()) + (key.integer() < 0 ? size : 0);
    if (index >= size) return Value::absent();
    if (value.is_list()) return value.list().at(index);
    if (value.is_bytes()) return Value::of_integer(static_cast<uint8_t>(value.text()[index]));
    return text_like(value, CharacterIndex(value).between(index, index + 1));
}

Value get_attribute(const Value& value, const Value& name) {
    if (value.is_undefined()) return value;
    Value found = find_attribute(value, name);
    if (found.is_absent()) return undefined_attribute(value, name);
    return found;
}

Value get_member(const Value& value, const Value& name) {
    if (value.is_dict() && find_method(value, name) == nullptr) return get_subscript(value, name);
    return get_attribute(value, name);
}

Value get_subscript(const Value& value, const Value& key) {
    if (value.is_undefined()) return value;
    Value found = find_item(value, key);
    if (found.is_absent()) return get_attribute(value, key);
    return found;
}

Value get_slice(const Value& value, const Value& start, const Value& stop, const Value& step) {
    if (value.is_undefined()) return value;
    if (!is_sequence(value)) fail("'{}' object cannot be sliced", type_name(value));
    if (value.is_list()) return slice_list(value, stride_of(length(value), start, stop, step));
    const CharacterIndex characters(value);
    const Stride stride = stride_of(characters.size(), start, stop, step);
    if (stride.step == 1) {
        return text_like(value, characters.between(stride[0], stride[stride.count]));
    }
    std::string text;
    for (size_t i = 0; i < stride.count; ++i) text += characters.between(stride[i], stride[i] + 1);
    return text_like(value, text);
}

Value call_method(const Method& method, const Value& self, const Arguments& arguments) {
    if (method.mutates && !self.cell()->writable) {
        throw FatalError(fmt::format("{}() cannot change this {}, which is shared.", method.name,
                                     type_name(self)));
    }
    return method.call(self, arguments);
}

size_t length(const Value& value) {
    switch (require_defined(value).kind()) {
        case Kind::list: return value.list().size();
        case Kind::dict: return value.dict().size();
        case Kind::text: return count_characters(value.text());
        case Kind::bytes: return value.text().size();
        case Kind::object:
            if (const auto size = value.object().length()) return *size;
            [[fallthrough]];
        default: fail("object of type '{}' has no length", type_name(value));
    }
}

Value elements(const Value& value) {
    std::vector<Value> items;
    switch (require_defined(value).kind()) {
        case Kind::list: return value;
        case Kind::dict:
            items.reserve(value.dict().size());
            for (const Pair& pair : value.dict().slots()) items.push_back(pair.key);
            break;
        case Kind::text: {
            const CharacterIndex characters(value);
            check_list_size(characters.size());
            for (size_t i = 0; i < characters.size(); ++i) {
                items.push_back(Value::of_text(characters.between(i, i + 1)));
            }
            break;
        }
        case Kind::bytes:
            check_list_size(value.text().size());
            for (const char byte : value.text()) {
                items.push_back(Value::of_integer(static_cast<uint8_t>(byte)));
            }
            break;
        case Kind::object:
            if (Value list = value.object().elements(); list.is_list()) return list;
            [[fallthrough]];
        default: fail("'{}' object is not iterable", type_name(value));
    }
    return make_list(std::move(items));
}

}  // namespace host
