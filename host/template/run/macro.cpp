#include "host/template/run/macro.hpp"

#include "host/template/run/session.hpp"
#include "host/value/compare.hpp"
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

    [[gnu::flatten]] Value call(const Arguments& arguments) override {
        const Value module = link_.keep_alive();
        Frame& definer = link_.frame();
        const Session::Nesting nesting(definer.session);
        Output output(definer.session.buffer);
        const size_t named = std::min(arguments.positional.size(), code_.parameters.size());
        Frame frame(definer.session, definer.context, &definer, code_.routine.slot_count, &output,
                    arguments.positional.first(named));
        bind_others(frame, arguments.positional.subspan(named));
        bind_keywords(frame, arguments.keywords);
        bind_fallbacks(frame, named);
        code_.routine.body(frame);
        return as_result(output.value());
    }

private:
    void bind_others(Frame& frame, std::span<const Value> others) const {
        if (code_.varargs_slot) {
            frame[*code_.varargs_slot] = copy_list(others, PH_TUPLE);
        } else if (const size_t most = code_.parameters.size(); !others.empty()) {
            fail("the macro {} takes at most {} arguments, not {}", repr(code_.name), most,
                 most + others.size());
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
            while (slot < count && !equal(code_.parameters[slot].name, name)) ++slot;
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
