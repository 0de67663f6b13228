// Literals, and the way to every other kind of expression.
#include <algorithm>

#include "host/template/compile/compiler.hpp"
#include "host/template/run/ownership.hpp"
#include "host/template/run/rendering.hpp"
#include "host/value/list.hpp"

namespace host::compiling {
namespace {

Expression embedded_template(const Compiler& compiler, const Node& node) {
    const TemplateText text(node.value.text(), compiler.program.source, node.offset);
    return [inner = Template(text, Form::argument)](Frame& frame) {
        return Rendering(frame.context.rendering.scope, inner.program()).value();
    };
}

bool is_embedded_template(const Compiler& compiler, const Node& node) {
    return compiler.renders_constants && node.value.is_text() &&
           looks_like_template(node.value.text());
}

/// A list, a tuple or a dict. `item_at` gives each child's value.
template <class ItemAt>
Value build(Syntax kind, size_t count, const Site& site, ItemAt item_at) {
    if (kind != Syntax::dict) {
        std::vector<Value> items;
        items.reserve(count);
        for (size_t i = 0; i < count; ++i) items.push_back(item_at(i));
        return make_list(std::move(items), kind == Syntax::tuple ? PH_TUPLE : PH_PLAIN);
    }
    Value dict = make_dict(count / 2);
    for (size_t i = 0; i < count; i += 2) {
        Value key = item_at(i);
        Value value = item_at(i + 1);
        site.guard([&] { dict.dict().set(require_defined(key), std::move(value)); });
    }
    return dict;
}

Expression container(const Compiler& compiler, const Node& node) {
    const Program& program = compiler.program;
    // An included template cannot know what its includer will do with the value.
    const bool may_change = program.mutates_anything || !program.mutated_names.empty() ||
                            program.form == Form::included;
    const auto is_constant = [&](const Node& item) {
        return item.kind == Syntax::constant && !is_embedded_template(compiler, item);
    };
    const Site site = compiler.site(node);
    if (!may_change && std::all_of(node.children.begin(), node.children.end(), is_constant)) {
        const Value made =
            build(node.kind, node.children.size(), site, [&](size_t i) { return node[i].value; });
        return Expression(compiler.is_named_literal ? as_literal(made) : made);
    }
    std::vector<Expression> items;
    items.reserve(node.children.size());
    for (const Node& item : node.children) items.push_back(compiler.expression(item));
    return [kind = node.kind, items = std::move(items), site, may_change,
            is_marked = may_change || compiler.is_named_literal](Frame& frame) {
        Value made = build(kind, items.size(), site, [&](size_t i) { return items[i](frame); });
        made.cell()->writable = may_change;
        return is_marked ? as_literal(made) : made;
    };
}

}  // namespace

Expression Compiler::expression(const Node& node) const {
    // A lookup's term is a template only where it is written out whole.
    Compiler inner = *this;
    inner.is_named_literal = false;
    inner.renders_constants &= program.form == Form::condition || node.kind == Syntax::conditional;
    switch (node.kind) {
        case Syntax::constant:
            return is_embedded_template(*this, node) ? embedded_template(*this, node)
                                                     : Expression(node.value);
        case Syntax::list:
        case Syntax::tuple:
        case Syntax::dict: return container(*this, node);
        case Syntax::name: return name(node);
        case Syntax::member: return owning(inner.member(node));
        case Syntax::subscript: return owning(inner.subscript(node));
        case Syntax::slice: return inner.slice(node);
        case Syntax::call: return owning(inner.call(node));
        case Syntax::filter: return owning(inner.plugin_call(node));
        case Syntax::test: return inner.plugin_call(node);
        case Syntax::captured: return captured(node);
        case Syntax::macro: return macro(node);
        case Syntax::module: return module(node);
        default: return inner.operation(node);
    }
}

Expression Compiler::optional_expression(const Node& node) const {
    return node.is_missing() ? Expression(Value()) : expression(node);
}

Expression Compiler::owning(Expression inner) const {
    if (!program.mutates_anything) return inner;
    Shortcut scalars = inner.shortcut();
    scalars.refused = Kind::list;
    return {[inner = std::move(inner)](Frame& frame) {
                Value value = inner.compute(frame);
                if (value.is_container() && !value.cell()->writable)
                    value = owned(std::move(value));
                return value;
            },
            std::move(scalars)};
}

}  // namespace host::compiling
