#include "host/template/compile/compiler.hpp"

#include <algorithm>
#include <functional>

#include "host/template/compile/mutation.hpp"

namespace host {
namespace {

template <class Predicate>
bool any_node(const Node& node, Predicate matches) {
    return matches(node) ||
           std::any_of(node.children.begin(), node.children.end(),
                       [&](const Node& child) { return any_node(child, matches); });
}

bool is_more_than_a_path(const Node& node) {
    if (node.kind == Syntax::filter)
        return node.value.text() != "default" && node.value.text() != "d";
    return node.kind != Syntax::name && node.kind != Syntax::member &&
           node.kind != Syntax::subscript && node.kind != Syntax::constant;
}

}  // namespace

void compile(Program& program, const Node& tree) {
    const auto is_extends = [](const Node& node) { return node.kind == Syntax::extends; };
    const bool extends = any_node(tree, is_extends);
    program.has_jumps = any_node(tree, std::mem_fn(&Node::is_jump));
    compiling::find_mutations(program, tree);

    compiling::Layout layout;
    compiling::Names names(layout, nullptr);
    names.add_assigned_in(tree);
    const compiling::Compiler compiler{.program = program,
                                       .names = &names,
                                       .may_be_silenced = extends,
                                       .renders_constants = program.form == Form::condition};
    const bool is_lone = tree.children.size() == 1 && tree[0].kind == Syntax::output;
    if (is_lone && program.form != Form::included) {
        const Node& expression = tree[0][0];
        program.lone_expression = compiler.expression(expression);
        program.only_passes_on =
            expression.kind != Syntax::constant && !any_node(expression, is_more_than_a_path);
    } else {
        program.root.body = compiler.statement(tree);
    }
    program.root.slot_count = layout.slot_count;
    program.inherits = extends || !program.blocks.empty();
}

namespace compiling {

Compiler Compiler::inside(Names& inner) const {
    return {.program = program,
            .names = &inner,
            .is_top_level = false,
            .may_be_silenced = may_be_silenced};
}

void add_parameters(Names& names, const Node& target) {
    if (target.kind == Syntax::name) names.add_parameter(target.value.text());
    for (const Node& part : target.children) add_parameters(names, part);
}

}  // namespace compiling
}  // namespace host
