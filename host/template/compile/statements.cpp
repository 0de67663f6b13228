// Output, branches and assignment, and the way to every other kind of statement.
#include "host/template/compile/compiler.hpp"
#include "host/template/extensions.hpp"
#include "host/template/run/rendering.hpp"

namespace host::compiling {
namespace {

/// Most of a body is text and {{ values }}, so it writes those itself.
struct Step {
    [[gnu::always_inline]] void run(Frame& frame, Output& output) const {
        if (text.size() > 0) output.write(text);
        if (const Value* known = value.peek(frame)) {
            site.guard([&] { output.write(*known); });
        } else if (value) {
            const Value result = value.compute(frame);
            site.guard([&] { output.write(result); });
        } else if (statement) {
            statement(frame);
        }
    }

    Literal text;
    // At most one of these follows the text.
    Expression value;
    Statement statement;
    Site site;
};

Statement unless_extending(Compiler compiler, const Node& node) {
    compiler.may_be_silenced = false;
    return [writes = compiler.statement(node)](Frame& frame) {
        if (frame.context.parent == nullptr) writes(frame);
    };
}

Statement until_jump(std::vector<Step> steps) {
    return [steps = std::move(steps)](Frame& frame) {
        try {
            for (const Step& step : steps) {
                step.run(frame, *frame.output);
                if (frame.jump != Jump::none) return;
            }
        } catch (const AbandonedBlock&) {
            return;
        }
    };
}

Statement sequence(const Compiler& compiler, std::span<const Node> nodes) {
    std::vector<Step> steps;
    bool ends_in_text = false;
    for (const Node& node : nodes) {
        const bool is_text = node.kind == Syntax::text;
        Step& step = ends_in_text && !is_text ? steps.back() : steps.emplace_back();
        ends_in_text = is_text;
        step.site = compiler.site(node);
        if (compiler.may_be_silenced && (is_text || node.kind == Syntax::output)) {
            step.statement = unless_extending(compiler, node);
            ends_in_text = false;
        } else if (is_text && node.value.text().empty()) {
            step.value = Expression(node.value);
            ends_in_text = false;
        } else if (is_text) {
            step.text = Literal(node.value.text());
        } else if (node.kind == Syntax::output) {
            step.value = compiler.expression(node[0]);
        } else {
            step.statement = compiler.statement(node);
        }
    }
    if (compiler.program.has_jumps) return until_jump(std::move(steps));
    if (steps.size() == 1 && steps[0].text.size() == 0 && steps[0].statement) {
        return std::move(steps[0].statement);
    }
    return [steps = std::move(steps)](Frame& frame) {
        Output& output = *frame.output;
        for (const Step& step : steps) step.run(frame, output);
    };
}

Statement branch(Compiler compiler, const Node& node) {
    compiler.is_conditional = true;
    std::vector<std::pair<Condition, Statement>> arms;
    for (size_t i = 0; i + 1 < node.children.size(); i += 2) {
        Condition holds = compiler.condition(node[i]);
        arms.emplace_back(std::move(holds), compiler.statement(node[i + 1]));
    }
    const Node& last = node.children.back();
    const bool has_else = last.kind != Syntax::body || !last.children.empty();
    return [arms = std::move(arms),
            otherwise = has_else ? compiler.statement(last) : Statement()](Frame& frame) {
        for (const auto& [holds, body] : arms) {
            if (holds(frame)) return body(frame);
        }
        if (otherwise) otherwise(frame);
    };
}

Statement assignment(const Compiler& compiler, const Node& node) {
    Compiler inner = compiler;
    inner.is_named_literal = node[1].kind == Syntax::list || node[1].kind == Syntax::dict;
    return [value = inner.expression(node[1]), target = compiler.target(node[0])](Frame& frame) {
        target.assign(frame, value(frame));
    };
}

Statement with(const Compiler& compiler, const Node& node) {
    Names names(compiler.names->layout, compiler.names);
    const Compiler inner = compiler.inside(names);
    std::vector<std::pair<Expression, Target>> bindings;
    for (size_t i = 1; i < node.children.size(); i += 2) {
        add_parameters(names, node[i]);
        bindings.emplace_back(compiler.expression(node[i + 1]), inner.target(node[i]));
    }
    return [bindings = std::move(bindings), body = inner.scoped_body(node[0])](Frame& frame) {
        for (const auto& [value, target] : bindings) target.assign(frame, value(frame));
        body(frame);
    };
}

Statement jump(Jump where) {
    return [where](Frame& frame) { frame.jump = where; };
}

}  // namespace

Statement Compiler::statement(const Node& node) const {
    if (needs_extension(node)) program.extension_tags.emplace_back(node.kind, site(node));
    switch (node.kind) {
        case Syntax::body: return sequence(*this, node.children);
        case Syntax::branch: return branch(*this, node);
        case Syntax::assign: return assignment(*this, node);
        case Syntax::with: return with(*this, node);
        case Syntax::loop: return loop(node);
        case Syntax::import_names: return import_names(node);
        case Syntax::include: return include(node);
        case Syntax::extends: return extends(node);
        case Syntax::block: return block(node);
        case Syntax::discard: return [value = expression(node[0])](Frame& frame) { value(frame); };
        case Syntax::next_turn: return jump(Jump::next_turn);
        case Syntax::leave_loop: return jump(Jump::leave_loop);
        default: return sequence(*this, {&node, 1});
    }
}

Statement Compiler::scoped_body(const Node& body) const {
    const SlotRange locals = names->add_assigned_in(body);
    if (locals.first == locals.end) return statement(body);
    return [locals, run = statement(body)](Frame& frame) {
        locals.clear(frame);
        run(frame);
    };
}

Target Compiler::target(const Node& node) const {
    Target made{.name = node.value, .is_tuple = node.kind == Syntax::tuple, .site = site(node)};
    freeze(made.name);
    if (node.kind == Syntax::member) {
        made.space = expression(node[0]);
    } else if (made.is_tuple) {
        for (const Node& part : node.children) made.parts.push_back(target(part));
    } else {
        if (node.is_name("loop") && names->is_in_loop()) {
            program.source.refuse(node.offset, "`loop` cannot be assigned to inside a loop");
        }
        made.slot = names->slot_of(node.value.text());
        made.is_plain = !is_top_level;
    }
    return made;
}

}  // namespace host::compiling
