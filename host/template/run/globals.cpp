#include "host/template/run/globals.hpp"

#include <typeinfo>

#include "host/template/run/lookups.hpp"
#include "host/template/run/lorem.hpp"
#include "host/template/run/ownership.hpp"
#include "host/template/run/session.hpp"
#include "host/value/access.hpp"
#include "host/value/compare.hpp"
#include "host/value/list.hpp"
#include "host/value/parameters.hpp"
#include "host/value/print.hpp"
#include "host/value/time/time.hpp"

namespace host {
namespace {

struct Namespace final : Object {
    explicit Namespace(Value dict) : members(std::move(dict)) {}
    std::string_view type_name() const override { return "Namespace"; }
    Value attribute(const Value& name) override {
        const Value* found = members.dict().find(name);
        return found != nullptr ? *found : Value::absent();
    }
    void print(std::string& out) const override {
        // Printing starts its count of depth afresh here, so namespaces keep their own.
        thread_local size_t depth = 0;
        constexpr size_t deepest = 16;
        if (depth == deepest) fail("a namespace contains itself, or too many others");
        struct Leave {
            ~Leave() { --depth; }
        } const leave;
        ++depth;
        out += "<Namespace " + repr(members) + ">";
    }

    Value members;
};

class Cycler final : public Object {
public:
    explicit Cycler(std::span<const Value> items) : items_(items.begin(), items.end()) {
        if (items.empty()) fail("cycler() needs at least one value");
    }
    std::string_view type_name() const override { return "Cycler"; }
    Value attribute(const Value& name) override {
        const std::string_view wanted = name.text();
        if (wanted == "current") return items_[position_];
        if (wanted == "items") return make_list(items_, PH_TUPLE);
        if (wanted == "pos") return Value::of_integer(static_cast<int64_t>(position_));
        if (wanted == "next") return bind_method(*this, &Cycler::next);
        return wanted == "reset" ? bind_method(*this, &Cycler::reset) : Value::absent();
    }

private:
    Value next(const Arguments& arguments) {
        expect_no_arguments("next", arguments);
        return items_[std::exchange(position_, (position_ + 1) % items_.size())];
    }
    Value reset(const Arguments& arguments) {
        expect_no_arguments("reset", arguments);
        position_ = 0;
        return {};
    }

    std::vector<Value> items_;
    size_t position_ = 0;
};

class Joiner final : public Object {
public:
    explicit Joiner(Value separator) : separator_(std::move(separator)) {}
    std::string_view type_name() const override { return "Joiner"; }
    Value attribute(const Value& name) override {
        if (name.text() == "used") return Value::of_boolean(used_);
        return name.text() == "sep" ? separator_ : Value::absent();
    }
    Value call(const Arguments& arguments) override {
        expect_no_arguments("a joiner", arguments);
        return std::exchange(used_, true) ? separator_ : Value::of_text("");
    }

private:
    Value separator_;
    bool used_ = false;
};

struct Blank final : Object {
    std::string_view type_name() const override { return "Undefined"; }
    void print(std::string& /*out*/) const override {}
    void print_repr(std::string& out) const override { out += type_name(); }
    Value elements() const override { return make_list(); }
    std::optional<size_t> length() override { return 0; }
    bool truth() const override { return false; }
    Value attribute(const Value& /*name*/) override {
        fail("an inline `if` with no `else` was false, and its value is used");
    }
};

Value range(Session& /*session*/, const Arguments& arguments) {
    const auto [first, second, third] =
        bind_arguments("range", arguments, {"_start", "_stop", "_step"}, 1);
    const auto number = [](const Value& given, int64_t otherwise) {
        return integer_argument(given, "an argument of range()", otherwise);
    };
    if (second.is_absent()) return make_range(0, number(first, 0), 1);
    return make_range(number(first, 0), number(second, 0), number(third, 1));
}

Value dict(Session& /*session*/, const Arguments& arguments) {
    Value result = make_dict(arguments.keywords.size());
    find_method(result, Value::of_text("update"))->call(result, arguments);
    for (Pair& pair : result.dict().slots()) pair.value = as_argument(pair.value);
    result.cell()->writable = true;
    return result;
}

Value make_namespace(Session& session, const Arguments& arguments) {
    return make_object<Namespace>(dict(session, arguments));
}

Value cycler(Session& /*session*/, const Arguments& arguments) {
    expect_no_arguments("cycler", {{}, arguments.keywords});
    return make_object<Cycler>(arguments.positional);
}

Value joiner(Session& /*session*/, const Arguments& arguments) {
    const auto [separator] = bind_arguments("joiner", arguments, {"sep"}, 0);
    return make_object<Joiner>(separator.is_absent() ? Value::of_text(", ") : separator);
}

Value now(Session& session, const Arguments& arguments) {
    const auto [utc, format] = bind_arguments("now", arguments, {"utc", "fmt"}, 0);
    ++session.caller.impure_calls;
    Value moment = current_datetime(is_given(utc) && truth(utc));
    if (!is_given(format) || !truth(format)) return moment;
    return Value::of_text(format_time(moment, text_argument(format, "fmt")));
}

Value undef(Session& /*session*/, const Arguments& arguments) {
    const auto [hint] = bind_arguments("undef", arguments, {"hint"}, 0);
    return undefined_because(is_given(hint) && truth(hint)
                                 ? str(hint)
                                 : "A mandatory variable has not been given a value.");
}

Value lipsum(Session& session, const Arguments& arguments) {
    ++session.caller.impure_calls;
    return lorem_ipsum(arguments);
}

class Function final : public Object {
public:
    using Code = Value (*)(Session&, const Arguments&);

    Function(Code code, Session& session) : code_(code), session_(session) {}
    std::string_view type_name() const override { return "function"; }
    Value call(const Arguments& arguments) override {
        // A lookup's plugin may take one, as in lookup('env', 'HOME', default=undef()).
        const bool is_lookup = code_ == lookup || code_ == query;
        const Value* undefined =
            find_undefined(is_lookup ? Arguments{arguments.positional, {}} : arguments);
        if (undefined != nullptr) return *undefined;
        return code_(session_, arguments);
    }
    Value attribute(const Value& name) override {
        if (code_ != dict || name.text() != "fromkeys") return Value::absent();
        return get_attribute(make_dict(), name);
    }

private:
    Code code_;
    Session& session_;
};

}  // namespace

Value find_global(const Value& name, Session& session) {
    constexpr std::pair<std::string_view, Function::Code> functions[] = {
        {"range", range},   {"dict", dict},     {"namespace", make_namespace},
        {"lookup", lookup}, {"query", query},   {"q", query},
        {"cycler", cycler}, {"joiner", joiner}, {"now", now},
        {"undef", undef},   {"lipsum", lipsum},
    };
    for (const auto& [known, code] : functions) {
        if (name.text() == known) return make_object<Function>(code, session);
    }
    return name.text() == "omit" ? Value::scalar(Kind::omit) : Value::absent();
}

void set_in_namespace(const Value& space, const Value& name, Value value, Session& session) {
    Object* object = require_defined(space).kind() == Kind::object ? &space.object() : nullptr;
    if (object == nullptr || typeid(*object) != typeid(Namespace)) {
        fail("only a namespace() has members that can be set, and this is a {}", type_name(space));
    }
    const Value& members = static_cast<Namespace*>(object)->members;
    if (value.is_container() || value.kind() == Kind::object) session.watch_for_cycle(members);
    members.dict().set(name, std::move(value));
}

Value make_blank() { return make_object<Blank>(); }

}  // namespace host
