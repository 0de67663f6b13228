#include <algorithm>

#include "host/template/parse/parser.hpp"

namespace host::parsing {
namespace {

Value operator_named(std::string_view spelling) {
    // In the order of ph_operator.
    constexpr std::string_view spellings[] = {"+",  "-",  "*", "/",  "//", "%",  "**",
                                              "==", "!=", "<", "<=", ">",  ">=", "in"};
    return Value::of_integer(std::find(std::begin(spellings), std::end(spellings), spelling) -
                             spellings);
}

/// Absent for any other name.
Value constant_named(std::string_view name) {
    if (name == "true" || name == "True") return Value::of_boolean(true);
    if (name == "false" || name == "False") return Value::of_boolean(false);
    return name == "none" || name == "None" ? Value() : Value::absent();
}

}  // namespace

/// One item, or a tuple if there is a comma.
Node Parser::tuple(Node (Parser::*item)(), bool parenthesised) {
    const auto at_end = [&] {
        const Type type = peek().type;
        return type == Type::variable_end || type == Type::block_end || type == Type::end ||
               is_next(")");
    };
    Node items = make(Syntax::tuple, peek().offset);
    while (!at_end()) {
        Node next = (this->*item)();
        if (items.children.empty() && !is_next(",")) return next;
        append(items, std::move(next));
        if (!accept(",")) break;
    }
    if (items.children.empty() && !parenthesised) refuse_next("an expression");
    return items;
}

Node Parser::expression() {
    const Nesting nesting(*this);
    Node result = disjunction();
    while (is_next("if")) {
        const uint32_t offset = take().offset;
        Node condition = disjunction();
        result = make(Syntax::conditional, offset, {}, std::move(condition), std::move(result),
                      accept("else") ? expression() : Node());
    }
    return result;
}

Node Parser::disjunction() {
    Node left = conjunction();
    while (is_next("or")) {
        const uint32_t offset = take().offset;
        left = make(Syntax::logical_or, offset, {}, std::move(left), conjunction());
    }
    return left;
}

Node Parser::conjunction() {
    Node left = negation();
    while (is_next("and")) {
        const uint32_t offset = take().offset;
        left = make(Syntax::logical_and, offset, {}, std::move(left), negation());
    }
    return left;
}

Node Parser::negation() {
    if (!is_next("not")) return comparison();
    const Nesting nesting(*this);
    const uint32_t offset = take().offset;
    return make(Syntax::logical_not, offset, {}, negation());
}

Node Parser::comparison() {
    const auto at_operator = [&] {
        return is_next({"==", "!=", "<", "<=", ">", ">=", "in"}) ||
               (is_next("not") && is_next("in", 1));
    };
    Node first = sum();
    if (!at_operator()) return first;
    Node chain = make(Syntax::comparison, peek().offset, {}, std::move(first));
    while (at_operator()) {
        const bool negated = accept("not");
        const Token& symbol = take();
        Node link = make(Syntax::link, symbol.offset, operator_named(symbol.spelling), sum());
        if (negated) link.flags |= Node::negated;
        append(chain, std::move(link));
    }
    return chain;
}

Node Parser::sum() { return arithmetic(&Parser::concatenation, {"+", "-"}); }

Node Parser::concatenation() {
    Node first = product();
    if (!is_next("~")) return first;
    Node parts = make(Syntax::concatenate, peek().offset, {}, std::move(first));
    while (accept("~")) append(parts, product());
    return parts;
}

Node Parser::product() { return arithmetic(&Parser::power, {"*", "/", "//", "%"}); }

/// Unlike Python's, this one groups to the left.
Node Parser::power() { return arithmetic(&Parser::filtered, {"**"}); }

Node Parser::arithmetic(Node (Parser::*operand)(), Words symbols) {
    Node left = (this->*operand)();
    while (is_next(symbols)) {
        const Token& symbol = take();
        left = make(Syntax::arithmetic, symbol.offset, operator_named(symbol.spelling),
                    std::move(left), (this->*operand)());
    }
    return left;
}

Node Parser::filtered() {
    Node node = signed_operand();
    for (;;) {
        if (accept("|")) {
            node = filter(std::move(node));
        } else if (accept("is")) {
            node = test(std::move(node));
        } else if (is_next("(")) {
            node = call(std::move(node));
        } else {
            return node;
        }
    }
}

Node Parser::signed_operand() {
    if (!is_next({"-", "+"})) return with_postfixes(primary());
    const Nesting nesting(*this);
    const Token& sign = take();
    return make(sign.spelling == "-" ? Syntax::negate : Syntax::plus, sign.offset, {},
                signed_operand());
}

Node Parser::with_postfixes(Node owner) {
    for (;;) {
        if (is_next("[")) {
            owner = subscript(std::move(owner));
        } else if (is_next("(")) {
            owner = call(std::move(owner));
        } else if (!accept(".")) {
            return owner;
        } else if (const uint32_t offset = peek().offset; peek().type == Type::number) {
            if (peek().value.is_real()) refuse_next("a name or an integer");
            owner = make(Syntax::subscript, offset, {}, std::move(owner), primary());
        } else {
            owner = make(Syntax::member, offset, expect_name(), std::move(owner));
        }
    }
}

Node Parser::primary() {
    const Token& token = peek();
    if (token.type == Type::number) return make(Syntax::constant, token.offset, take().value);
    if (token.type == Type::name) {
        Value constant = constant_named(token.spelling);
        if (constant.is_absent()) return make(Syntax::name, token.offset, expect_name());
        return make(Syntax::constant, take().offset, std::move(constant));
    }
    if (token.type == Type::string) {
        std::string joined;
        while (peek().type == Type::string) joined += take().value.text();
        return make(Syntax::constant, token.offset, Value::of_text(joined));
    }
    if (is_next("[")) return collection(Syntax::list, "]");
    if (is_next("{")) return collection(Syntax::dict, "}");
    if (!accept("(")) refuse_next("an expression");
    Node inner = tuple(&Parser::expression, true);
    expect(")");
    return inner;
}

Node Parser::collection(Syntax kind, std::string_view closer) {
    Node node = make(kind, take().offset);
    while (!accept(closer)) {
        append(node, expression());
        if (kind == Syntax::dict) {
            expect(":");
            append(node, expression());
        }
        if (!is_next(closer)) expect(",");
    }
    return node;
}

Node Parser::subscript(Node owner) {
    const uint32_t offset = take().offset;
    const auto part = [&] { return is_next({":", "]"}) ? Node() : expression(); };
    Node key = part();
    if (accept(":")) {
        Node slice = make(Syntax::slice, offset, {}, std::move(owner), std::move(key), part());
        append(slice, accept(":") ? part() : Node());
        expect("]");
        return slice;
    }
    if (key.is_missing()) {
        key = make(Syntax::tuple, offset);
    } else if (is_next(",")) {
        key = make(Syntax::tuple, offset, {}, std::move(key));
        while (accept(",")) append(key, expression());
    }
    expect("]");
    return make(Syntax::subscript, offset, {}, std::move(owner), std::move(key));
}

Node Parser::call(Node callee) {
    const uint32_t offset = callee.offset;
    Node node = make(Syntax::call, offset, {}, std::move(callee));
    arguments(node);
    return node;
}

Node Parser::plugin_use(Syntax kind, Node input) {
    const uint32_t offset = peek().offset;
    std::string name(expect(Type::name, kind == Syntax::test ? "a test" : "a filter").spelling);
    while (accept(".")) name.append(".").append(expect(Type::name, "a name").spelling);
    return make(kind, offset, Value::of_text(name), std::move(input));
}

Node Parser::filter(Node input) {
    Node node = plugin_use(Syntax::filter, std::move(input));
    if (is_next("(")) arguments(node);
    return node;
}

Node Parser::test(Node input) {
    const uint32_t offset = peek().offset;
    const bool negated = accept("not");
    Node node = plugin_use(Syntax::test, std::move(input));
    const Type type = peek().type;
    if (is_next("(")) {
        arguments(node);
    } else if (is_next("is")) {
        source_.refuse(peek().offset, "a test cannot follow a test without parentheses");
    } else if (type == Type::string || type == Type::number || is_next({"[", "{"}) ||
               (type == Type::name && !is_next({"else", "or", "and"}))) {
        append(node, with_postfixes(primary()));
    }
    if (negated) return make(Syntax::logical_not, offset, {}, std::move(node));
    return node;
}

void Parser::arguments(Node& call) {
    const auto has = [&](Syntax kind, const Value* name = nullptr) {
        return std::any_of(call.children.begin(), call.children.end(), [&](const Node& argument) {
            return argument.kind == kind && (!name || argument.value.text() == name->text());
        });
    };
    bool only_positional = true;
    expect("(");
    while (!accept(")")) {
        const uint32_t offset = peek().offset;
        bool misplaced = !only_positional && has(Syntax::spread_keys);
        if (is_next({"*", "**"})) {
            const Syntax kind = take().spelling == "*" ? Syntax::spread : Syntax::spread_keys;
            misplaced = misplaced || has(kind);
            only_positional = false;
            append(call, make(kind, offset, {}, expression()));
        } else if (peek().type == Type::name && is_next("=", 1)) {
            Value name = expect_name();
            if (has(Syntax::keyword, &name)) source_.refuse(offset, "this keyword is given twice");
            take();
            only_positional = false;
            append(call, make(Syntax::keyword, offset, std::move(name), expression()));
        } else {
            misplaced = !only_positional;
            append(call, expression());
        }
        if (misplaced) source_.refuse(offset, "this argument must come before the one on its left");
        if (!is_next(")")) expect(",");
    }
}

}  // namespace host::parsing
