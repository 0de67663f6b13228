#include "host/ansible/wire.hpp"

#include "host/support/limits.hpp"
#include "host/value/arithmetic.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"
#include "host/value/undefined.hpp"

namespace host {
namespace {

class Writer {
public:
    std::string bytes;

    void value(const Value& item, size_t depth) {
        put(item.kind());
        put(static_cast<uint8_t>(item.variant()));
        switch (item.kind()) {
            case Kind::text:
            case Kind::bytes: return text(item.text());
            case Kind::big_integer: return text(str(item));
            case Kind::list: return list(item, deeper(depth));
            case Kind::dict: return dict(item.dict(), deeper(depth));
            case Kind::undefined: put(is_failure(item)); return text(why_undefined(item));
            case Kind::object:
                fail("a value of type '{}' cannot pass between Python and plugin-host",
                     type_name(item));
            default: put(item.integer()); return put(item.extra());
        }
    }

private:
    template <class T>
    void put(T number) {
        bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
    }
    void text(std::string_view content) {
        put(content.size());
        bytes += content;
        check_text_size(bytes.size());
    }
    void list(const Value& items, size_t depth) {
        if (items.variant() == PH_RANGE) {
            const auto& range = static_cast<const Range&>(items.list());
            for (const int64_t part : {range.start, range.stop, range.step}) put(part);
            return;
        }
        put(items.list().size());
        for (const Value& item : items.list().items()) value(item, depth);
        check_text_size(bytes.size());
    }
    void dict(const Dict& pairs, size_t depth) {
        put(pairs.size());
        for (const Pair& pair : pairs.pairs()) {
            value(pair.key, depth);
            value(pair.value, depth);
        }
        check_text_size(bytes.size());
    }
};

class Reader {
public:
    explicit Reader(std::string_view bytes) : rest_(bytes) {}

    Value value(size_t depth) {
        const auto kind = get<Kind>();
        const auto variant = static_cast<ph_variant>(get<uint8_t>());
        switch (kind) {
            case Kind::text:
                return variant == PH_MARKUP ? Value::of_markup(text()) : Value::of_text(text());
            case Kind::bytes: return Value::of_bytes(text());
            case Kind::big_integer: return parse_integer(text());
            case Kind::list: return variant == PH_RANGE ? range() : list(variant, deeper(depth));
            case Kind::dict: return dict(variant, deeper(depth));
            case Kind::undefined: return undefined();
            default: return scalar(kind);
        }
    }

private:
    std::string_view take(size_t size) {
        if (size > rest_.size()) fail("a message between Python and plugin-host is cut short");
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return taken;
    }
    template <class T>
    T get() {
        T number;
        std::memcpy(&number, take(sizeof number).data(), sizeof number);
        return number;
    }
    std::string_view text() { return take(get<size_t>()); }

    Value scalar(Kind kind) {
        if (kind == Kind::object || kind > Kind::absent) {
            fail("a message between Python and plugin-host is damaged");
        }
        const auto payload = get<int64_t>();
        return Value::scalar(kind, payload, get<int32_t>());
    }
    Value undefined() {
        const bool failed = get<uint8_t>() != 0;
        return failed ? captured_failure(Error(std::string(text()))) : undefined_because(text());
    }
    Value range() {
        const auto start = get<int64_t>();
        const auto stop = get<int64_t>();
        return make_range(start, stop, get<int64_t>());
    }
    Value list(ph_variant variant, size_t depth) {
        const auto size = get<size_t>();
        check_list_size(size);
        std::vector<Value> items(size);
        for (Value& item : items) item = value(depth);
        return make_list(std::move(items), variant);
    }
    Value dict(ph_variant variant, size_t depth) {
        const auto size = get<size_t>();
        check_list_size(size);
        Value pairs = make_dict(size, variant);
        for (size_t i = 0; i < size; ++i) {
            Value key = value(depth);
            pairs.dict().set(std::move(key), value(depth));
        }
        return pairs;
    }

    std::string_view rest_;
};

}  // namespace

std::string to_wire(const Value& value) {
    Writer writer;
    writer.value(value, 0);
    return std::move(writer.bytes);
}

Value from_wire(std::string_view bytes) { return Reader(bytes).value(0); }

std::string why_undefined(const Value& undefined) {
    try {
        throw_undefined(undefined);
    } catch (const Error& error) {
        return error.what();
    }
}

}  // namespace host
