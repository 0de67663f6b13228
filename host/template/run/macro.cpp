#include "host/template/run/macro.hpp"

#include "host/template/run/session.hpp"
#include "host/value/list.hpp"
#include "host/value/print.hpp"

namespace host {
namespace {

class Macro final : public Object {
public:
    Macro(const MacroCode& code, Frame& definer) : code_(code), link_(definer) {}

    std::string_view type_name() const override { return "Macro"; }
    void print(std::string& out) const override { out += "<Macro " + repr(code_.name) + ">"; }

    Value attribute(const Value& name) override {
        const std::string_view wanted = name.text();
        if (wanted == "name") return code_.name;
        if (wanted == "caller") return Value::of_boolean(code_.caller_slot.has_value());
        if (wanted == "catch_varargs") return Value::of_boolean(code_.varargs_slot.has_value());
        if (wanted == "catch_kwargs") return Value::of_boolean(code_.kwargs_slot.has_value());
        if (wanted != "arguments") return Value::absent();
        std::vector<Value> names;
        names.reserve(code_.parameters.size());
        for (const auto& parameter : code_.parameters) names.push_back(parameter.name);
        return make_list(std::move(names), PH_TUPLE);
    }

    Value call(const Arguments& arguments) override {
        const Value module = link_.keep_alive();
        Frame& definer = link_.frame();
        const Session::Nesting nesting(definer.session);
        Output output(definer.session.buffer);
        Frame frame(definer.session, definer.context, &definer, code_.routine.slot_count, &output);
        bind_positional(frame, arguments.positional);
        bind_keywords(frame, arguments.keywords);
        bind_fallbacks(frame, arguments.positional.size());
        code_.routine.body(frame);
        return as_result(output.value());
    }

private:
    void bind_positional(Frame& frame, std::span<const Value> given) const {
        const size_t named = std::min(given.size(), code_.parameters.size());
        for (size_t i = 0; i < named; ++i) frame[i] = given[i];
        if (code_.varargs_slot) {
            frame[*code_.varargs_slot] = make_list({given.begin() + named, given.end()}, PH_TUPLE);
        } else if (given.size() > named) {
            fail("the macro {} takes at most {} arguments, not {}", repr(code_.name), named,
                 given.size());
        }
    }

    void bind_keywords(Frame& frame, std::span<const Pair> given) const {
        if (code_.kwargs_slot) {
            frame[*code_.kwargs_slot] = make_dict();
            frame[*code_.kwargs_slot].cell()->writable = true;
        }
        for (const auto& [name, value] : given) {
            size_t slot = 0;
            const size_t count = code_.parameters.size();
            while (slot < count && code_.parameters[slot].name.text() != name.text()) ++slot;
            if (slot < count && frame[slot].is_absent()) {
                frame[slot] = value;
            } else if (code_.caller_slot && name.text() == "caller") {
                frame[*code_.caller_slot] = value;
            } else if (code_.kwargs_slot) {
                frame[*code_.kwargs_slot].dict().set(name, value);
            } else if (name.text() == "caller") {
                fail("the macro {} never uses caller(), so it takes no call block",
                     repr(code_.name));
            } else {
                fail("the macro {} {} {}", repr(code_.name),
                     slot < count ? "got two values for" : "has no parameter", repr(name));
            }
        }
    }

    void bind_fallbacks(Frame& frame, size_t first) const {
        for (size_t slot = first; slot < code_.parameters.size(); ++slot) {
            if (!frame[slot].is_absent()) continue;
            const auto& [name, fallback] = code_.parameters[slot];
            frame[slot] = fallback ? fallback(frame) : undefined_variable(name);
        }
        if (code_.caller_slot && frame[*code_.caller_slot].is_absent()) {
            frame[*code_.caller_slot] =
                undefined_because("the macro was called with no call block");
        }
    }

    const MacroCode& code_;
    FrameLink link_;
};

}  // namespace

Value make_macro(const MacroCode& code, Frame& definer) {
    return make_object<Macro>(code, definer);
}

}  // namespace host
