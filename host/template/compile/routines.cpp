// Bodies that run many times, or for their value: loops, macros, and set and filter blocks.
#include "host/template/compile/compiler.hpp"
#include "host/template/run/loop.hpp"
#include "host/template/run/macro.hpp"
#include "host/template/run/session.hpp"

namespace host::compiling {

Statement Compiler::loop(const Node& node) const {
    const auto& [written_target, sequence, filter, body, otherwise] =
        std::tie(node[0], node[1], node[2], node[3], node[4]);
    Expression items = sequence_of_loop(sequence);
    Layout own_frame(&names->layout);
    Layout& layout = node.has(Node::recursive) ? own_frame : names->layout;
    auto code = std::make_unique<LoopCode>(LoopCode{.site = site(sequence)});

    // The filter may run ahead of the body, so it has its own copy of the target.
    if (!filter.is_missing()) {
        Names filter_names(layout, names);
        add_parameters(filter_names, written_target);
        code->filter_target = inside(filter_names).target(written_target);
        code->filter = inside(filter_names).condition(filter);
    }

    Names body_names(layout, names);
    if (mentions(body, "loop") || mentions(written_target, "loop") || node.has(Node::recursive)) {
        code->loop_slot = body_names.add_parameter("loop", true);
    }
    add_parameters(body_names, written_target);
    code->target = inside(body_names).target(written_target);
    code->body = inside(body_names).scoped_body(body);

    Names otherwise_names(layout, names);
    code->otherwise = inside(otherwise_names).scoped_body(otherwise);
    if (node.has(Node::recursive)) code->recursive_slot_count = own_frame.slot_count;

    return [items = std::move(items), code = std::move(code)](Frame& frame) {
        code->run(frame, *frame.output, items(frame), 0);
    };
}

Expression Compiler::macro(const Node& node) const {
    const Node& body = node[0];
    Layout layout(&names->layout);
    Names own_names(layout, names);
    Compiler inner = inside(own_names);
    inner.may_be_silenced = false;

    auto code = std::make_unique<MacroCode>(MacroCode{.name = node.value});
    freeze(code->name);
    for (const Node& parameter : node.children_from(1))
        own_names.add_parameter(parameter.value.text());
    const auto special = [&](std::string_view name) -> std::optional<uint32_t> {
        if (!mentions(body, name)) return std::nullopt;
        const uint32_t next = layout.slot_count;
        if (own_names.add_parameter(name) != next) return std::nullopt;  // a parameter has the name
        return next;
    };
    code->caller_slot = special("caller");
    code->varargs_slot = special("varargs");
    code->kwargs_slot = special("kwargs");
    own_names.add_assigned_in(body);
    for (const Node& parameter : node.children_from(1)) {
        freeze(parameter.value);
        code->parameters.push_back({parameter.value, parameter[0].is_missing()
                                                         ? Expression()
                                                         : inner.expression(parameter[0])});
    }
    code->routine.body = inner.statement(body);
    code->routine.slot_count = layout.slot_count;
    return [code = std::move(code)](Frame& frame) { return make_macro(*code, frame); };
}

Expression Compiler::captured(const Node& node) const {
    Names own_names(names->layout, names);
    Compiler inner = inside(own_names);
    inner.may_be_silenced = false;
    return [body = inner.scoped_body(node[0])](Frame& frame) {
        Output output(frame.session.buffer);
        struct Restore {
            ~Restore() { frame.output = outer; }
            Frame& frame;
            Output* outer;
        } const restore{frame, std::exchange(frame.output, &output)};
        body(frame);
        if (frame.jump != Jump::none) throw AbandonedBlock();
        return output.value();
    };
}

}  // namespace host::compiling
