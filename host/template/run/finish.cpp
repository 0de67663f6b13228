#include "host/template/run/finish.hpp"

#include "host/support/limits.hpp"
#include "host/value/dict.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"
#include "host/value/undefined.hpp"

namespace host {
namespace {

class Finisher {
public:
    explicit Finisher(bool for_text) : for_text_(for_text) {}

    Value finish(const Value& value, size_t depth) {
        // A few lists that hold each other twice over can stand for billions of items.
        check_list_size(++items_);
        if (require_defined(value).kind() == Kind::object || value.variant() == PH_RANGE) {
            if (for_text_) return value;
            fail("a result cannot be or hold a value of type '{}'{}", type_name(value),
                 value.is_list() ? "; add `| list`" : "");
        }
        if (value.is_list()) return finish_list(value.list(), deeper(depth));
        if (value.is_dict()) return finish_dict(value.dict(), deeper(depth));
        return value.variant() == PH_MARKUP ? Value::of_text(value.text()) : value;
    }

private:
    Value finish_list(const List& list, size_t depth) {
        std::vector<Value> items;
        items.reserve(list.size());
        for (const Value& item : list.items()) {
            if (item.kind() != Kind::omit) items.push_back(finish(item, depth));
        }
        return make_list(std::move(items));
    }

    Value finish_dict(const Dict& dict, size_t depth) {
        Value result = make_dict(dict.size());
        for (const auto& [key, item] : dict.pairs()) {
            if (item.kind() != Kind::omit)
                result.dict().set(finish(key, depth), finish(item, depth));
        }
        return result;
    }

    bool for_text_;
    size_t items_ = 0;
};

}  // namespace

Value finish(const Value& value) { return Finisher(false).finish(value, 0); }

Value finish_for_text(const Value& value) { return Finisher(true).finish(value, 0); }

}  // namespace host
