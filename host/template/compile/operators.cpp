// Logic, comparison, arithmetic and concatenation.
#include "host/template/compile/compiler.hpp"
#include "host/template/run/globals.hpp"
#include "host/template/run/session.hpp"
#include "host/value/arithmetic.hpp"
#include "host/value/compare.hpp"

namespace host::compiling {
namespace {

ph_operator operator_of(const Node& node) { return static_cast<ph_operator>(node.value.integer()); }

bool is_true(const Value& value, const Site& site) {
    if (value.is_boolean()) return value.integer() != 0;
    return site.guard([&] { return truth(value); });
}

struct Link {
    bool holds(const Value& left, const Value& right) const {
        return site.guard([&] { return compare(operation, left, right); }) != negated;
    }

    ph_operator operation;
    bool negated;
    Expression operand;
    Site site;
};

Condition comparison(const Compiler& compiler, const Node& node) {
    Expression first = compiler.expression(node[0]);
    std::vector<Link> links;
    for (const Node& link : node.children_from(1)) {
        links.push_back({operator_of(link), link.has(Node::negated), compiler.expression(link[0]),
                         compiler.site(link)});
    }
    if (links.size() == 1) {
        return [first = std::move(first), link = std::move(links[0])](Frame& frame) {
            const Value left = first(frame);
            return link.holds(left, link.operand(frame));
        };
    }
    return [first = std::move(first), links = std::move(links)](Frame& frame) {
        Value left = first(frame);
        for (const Link& link : links) {
            Value right = link.operand(frame);
            if (!link.holds(left, right)) return false;
            left = std::move(right);
        }
        return true;
    };
}

/// `and` and `or` give one of their operands.
Expression choice(const Compiler& compiler, const Node& node) {
    return [left = compiler.expression(node[0]), right = compiler.expression(node[1]),
            settles = node.kind == Syntax::logical_or, site = compiler.site(node)](Frame& frame) {
        Value value = left(frame);
        if (is_true(value, site) != settles) value = right(frame);
        return value;
    };
}

Expression conditional(Compiler compiler, const Node& node) {
    compiler.is_conditional = true;
    return [holds = compiler.condition(node[0]), then = compiler.expression(node[1]),
            otherwise = node[2].is_missing() ? Expression([](Frame&) { return make_blank(); })
                                             : compiler.expression(node[2])](Frame& frame) {
        return holds(frame) ? then(frame) : otherwise(frame);
    };
}

Expression sign(const Compiler& compiler, const Node& node) {
    return [operand = compiler.expression(node[0]), site = compiler.site(node),
            apply = node.kind == Syntax::negate ? negate : unary_plus](Frame& frame) {
        const Value value = operand(frame);
        return site.guard([&] { return apply(value); });
    };
}

Expression arithmetic(const Compiler& compiler, const Node& node) {
    return [left = compiler.expression(node[0]), right = compiler.expression(node[1]),
            operation = operator_of(node), site = compiler.site(node)](Frame& frame) {
        const Value a = left(frame);
        const Value b = right(frame);
        return site.guard([&] { return calculate(operation, a, b); });
    };
}

Expression concatenation(const Compiler& compiler, const Node& node) {
    std::vector<Expression> parts;
    parts.reserve(node.children.size());
    for (const Node& part : node.children) parts.push_back(compiler.expression(part));
    return [parts = std::move(parts), site = compiler.site(node)](Frame& frame) {
        const Buffer::Mark joined(frame.session.buffer);
        for (const Expression& part : parts) {
            const Value value = part(frame);
            site.guard([&] { joined.buffer.append(value); });
        }
        return Value::of_text(joined.text());
    };
}

}  // namespace

Condition Compiler::condition(const Node& node) const {
    switch (node.kind) {
        case Syntax::comparison: return comparison(*this, node);
        case Syntax::logical_not:
            return [holds = condition(node[0])](Frame& frame) { return !holds(frame); };
        case Syntax::logical_and:
            return [left = condition(node[0]), right = condition(node[1])](Frame& frame) {
                return left(frame) && right(frame);
            };
        case Syntax::logical_or:
            return [left = condition(node[0]), right = condition(node[1])](Frame& frame) {
                return left(frame) || right(frame);
            };
        default:
            return [value = expression(node), site = site(node)](Frame& frame) {
                return is_true(value(frame), site);
            };
    }
}

Expression Compiler::operation(const Node& node) const {
    switch (node.kind) {
        case Syntax::logical_and:
        case Syntax::logical_or: return choice(*this, node);
        case Syntax::conditional: return conditional(*this, node);
        case Syntax::negate:
        case Syntax::plus: return sign(*this, node);
        case Syntax::arithmetic: return arithmetic(*this, node);
        case Syntax::concatenate: return concatenation(*this, node);
        default:
            return
                [holds = condition(node)](Frame& frame) { return Value::of_boolean(holds(frame)); };
    }
}

}  // namespace host::compiling
