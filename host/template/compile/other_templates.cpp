// Include, import, extends and blocks.
#include "host/template/compile/compiler.hpp"
#include "host/template/run/blocks.hpp"
#include "host/template/run/module.hpp"
#include "host/template/run/rendering.hpp"
#include "host/value/print.hpp"

namespace host::compiling {
namespace {

/// Gives none for "without context".
Expression shared_locals(const Compiler& compiler, const Node& node) {
    return node.has(Node::with_context) ? compiler.visible_locals()
                                        : compiler.optional_expression({});
}

void add_block(Program& program, const Node& node) {
    for (const Block& earlier : program.blocks) {
        if (earlier.name.text() == node.value.text()) {
            program.source.refuse(node.offset, "two blocks have this name");
        }
    }
    freeze(node.value);
    Block& block = program.blocks.emplace_back(Block{node.value, {}, node.has(Node::required)});
    Layout layout;
    Names names(layout, nullptr);
    if (mentions(node[0], "super")) block.super_slot = names.add_parameter("super");
    names.add_assigned_in(node[0]);
    block.routine.body = Compiler{program, &names, false}.statement(node[0]);
    block.routine.slot_count = layout.slot_count;
}

}  // namespace

Expression Compiler::module(const Node& node) const {
    return [name = expression(node[0]), locals = shared_locals(*this, node),
            site = site(node)](Frame& frame) {
        const Value wanted = name(frame);
        return site.guard([&] { return import_template(frame, wanted, locals(frame)); });
    };
}

Statement Compiler::import_names(const Node& node) const {
    std::vector<std::pair<Value, Target>> wanted;
    for (const Node& name : node.children_from(1)) {
        freeze(name.value);
        wanted.emplace_back(name.value, target(name[0]));
    }
    // The macros need their module, so a slot with no name keeps it.
    const uint32_t slot = names->layout.slot_count++;
    return [load = module(node[0]), wanted = std::move(wanted), slot](Frame& frame) {
        frame[slot] = load(frame);
        for (const auto& [name, target] : wanted) {
            Value value = frame[slot].object().attribute(name);
            if (value.is_absent()) {
                value =
                    undefined_because(fmt::format("the imported template has no {}", repr(name)));
            }
            target.assign(frame, std::move(value));
        }
    };
}

Statement Compiler::include(const Node& node) const {
    return [name = expression(node[0]), locals = shared_locals(*this, node), site = site(node),
            optional = node.has(Node::ignore_missing)](Frame& frame) {
        const Value wanted = name(frame);
        site.guard([&] { include_template(frame, wanted, locals(frame), optional); });
    };
}

Statement Compiler::extends(const Node& node) const {
    if (!is_top_level) program.source.refuse(node.offset, "`extends` belongs at the top level");
    return [name = expression(node[0]), site = site(node)](Frame& frame) {
        const Value wanted = name(frame);
        site.guard([&] { extend_template(frame, wanted); });
    };
}

Statement Compiler::block(const Node& node) const {
    add_block(program, node);
    return [name = node.value, site = site(node), is_placeholder = is_top_level,
            locals = node.has(Node::scoped) ? visible_locals() : Expression()](Frame& frame) {
        Context& context = frame.context;
        if (is_placeholder && context.parent != nullptr) return;
        site.guard([&] {
            if (!locals) return run_block(name, 0, context, *frame.output);
            Context scoped{context.rendering,
                           context.sees_variables,
                           context.locals_with(locals(frame)),
                           {},
                           context.blocks};
            run_block(name, 0, scoped, *frame.output);
        });
    };
}

}  // namespace host::compiling
