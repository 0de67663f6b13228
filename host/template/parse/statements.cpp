#include <algorithm>

#include "host/template/parse/parser.hpp"

namespace host::parsing {

/// Reads up to a tag that starts with one of `enders`, and leaves that word as the next token.
Node Parser::body(const Token* opener, Words enders) {
    const Nesting nesting(*this);
    if (opener != nullptr) {
        accept(":");
        expect(Type::block_end, "the end of the tag");
    }
    Node statements = make(Syntax::body, peek().offset);
    for (;;) {
        const Token& token = take();
        if (token.type == Type::text) {
            append(statements, make(Syntax::text, token.offset, token.value));
        } else if (token.type == Type::variable_start) {
            const uint32_t offset = peek().offset;
            append(statements, make(Syntax::output, offset, {}, tuple(&Parser::expression)));
            expect(Type::variable_end, "the end of the tag");
        } else if (token.type == Type::end) {
            if (opener == nullptr) return statements;
            source_.refuse(opener->offset,
                           fmt::format("this '{0}' has no 'end{0}'", opener->spelling));
        } else if (is_next(enders)) {
            return statements;
        } else if (opener != nullptr && peek().spelling.starts_with("end")) {
            refuse_next(fmt::format("'end{}'", opener->spelling));
        } else {
            append(statements, statement());
            expect(Type::block_end, "the end of the tag");
        }
    }
}

Node Parser::closed_body(const Token& opener, std::string_view ender) {
    Node statements = body(&opener, {ender});
    take();
    return statements;
}

Node Parser::statement() {
    constexpr std::pair<std::string_view, Node (Parser::*)(const Token&)> readers[] = {
        {"if", &Parser::branch},
        {"for", &Parser::loop},
        {"set", &Parser::set},
        {"with", &Parser::with},
        {"autoescape", &Parser::autoescape},
        {"filter", &Parser::filter_block},
        {"macro", &Parser::macro},
        {"call", &Parser::call_block},
        {"print", &Parser::print},
        {"block", &Parser::block},
        {"extends", &Parser::extends},
        {"include", &Parser::include},
        {"import", &Parser::import_module},
        {"from", &Parser::import_names},
        {"do", &Parser::discard},
        {"break", &Parser::jump},
        {"continue", &Parser::jump},
    };
    const Token& word = expect(Type::name, "the name of a tag");
    for (const auto& [name, read] : readers) {
        if (word.spelling == name) return (this->*read)(word);
    }
    const bool is_stray =
        word.spelling.starts_with("end") || word.spelling == "else" || word.spelling == "elif";
    source_.refuse(word.offset, is_stray
                                    ? fmt::format("this '{}' belongs to nothing", word.spelling)
                                    : fmt::format("there is no tag '{}'", word.spelling));
}

Node Parser::target() {
    Node node = primary();
    check_target(node);
    return node;
}

Node Parser::set_target() {
    Node node = target();
    if (node.kind != Syntax::name || !accept(".")) return node;
    const uint32_t offset = node.offset;
    return make(Syntax::member, offset, expect_name(), std::move(node));
}

void Parser::check_target(const Node& node) const {
    if (node.kind == Syntax::name) return;
    if (node.kind != Syntax::tuple) source_.refuse(node.offset, "this cannot be assigned to");
    for (const Node& part : node.children) check_target(part);
}

Node Parser::branch(const Token& opener) {
    Node node = make(Syntax::branch, opener.offset);
    do {
        append(node, tuple(&Parser::disjunction));
        append(node, body(&opener, {"elif", "else", "endif"}));
    } while (accept("elif"));
    append(node, take().spelling == "else" ? closed_body(opener, "endif") : Node{Syntax::body});
    return node;
}

Node Parser::loop(const Token& opener) {
    Node node = make(Syntax::loop, opener.offset, {}, tuple(&Parser::target));
    expect("in");
    append(node, tuple(&Parser::disjunction));
    append(node, accept("if") ? expression() : Node());
    if (accept("recursive")) node.flags |= Node::recursive;
    append(node, body(&opener, {"else", "endfor"}));
    append(node, take().spelling == "else" ? closed_body(opener, "endfor") : Node{Syntax::body});
    return node;
}

Node Parser::set(const Token& opener) {
    Node node = make(Syntax::assign, opener.offset, {}, tuple(&Parser::set_target));
    append(node, accept("=") ? tuple(&Parser::expression) : filtered_body(opener, "endset", false));
    return node;
}

Node Parser::with(const Token& opener) {
    Node node = make(Syntax::with, opener.offset, {}, Node());
    while (peek().type != Type::block_end) {
        if (node.children.size() > 1) expect(",");
        append(node, tuple(&Parser::target));
        expect("=");
        append(node, expression());
    }
    put_first(node, closed_body(opener, "endwith"));
    return node;
}

/// Ansible escapes nothing, so this is only a scope.
Node Parser::autoescape(const Token& opener) {
    expression();
    return make(Syntax::with, opener.offset, {}, closed_body(opener, "endautoescape"));
}

Node Parser::filter_block(const Token& opener) {
    return make(Syntax::output, opener.offset, {}, filtered_body(opener, "endfilter", true));
}

Node Parser::filtered_body(const Token& opener, std::string_view ender, bool starts_with_filter) {
    // The filters are written before their input, so they are applied to it afterwards.
    std::vector<Node> filters;
    if (starts_with_filter) filters.push_back(filter(Node()));
    while (accept("|")) filters.push_back(filter(Node()));
    Node result = make(Syntax::captured, opener.offset, {}, closed_body(opener, ender));
    for (Node& next : filters) {
        put_first(next, std::move(result));
        result = std::move(next);
    }
    return result;
}

Node Parser::macro(const Token& opener) {
    if (peek().type != Type::name) refuse_next("the macro's name");
    Node name = target();
    Node macro = make(Syntax::macro, opener.offset, name.value, Node());
    parameters(macro);
    put_first(macro, closed_body(opener, "endmacro"));
    return make(Syntax::assign, opener.offset, {}, std::move(name), std::move(macro));
}

/// The body is a macro, passed as `caller`.
Node Parser::call_block(const Token& opener) {
    const Value name = Value::of_text("caller");
    Node macro = make(Syntax::macro, opener.offset, name, Node());
    if (is_next("(")) parameters(macro);
    Node call = expression();
    if (call.kind != Syntax::call) source_.refuse(call.offset, "a call block needs a call");
    put_first(macro, closed_body(opener, "endcall"));
    append(call, make(Syntax::keyword, opener.offset, name, std::move(macro)));
    return make(Syntax::output, opener.offset, {}, std::move(call));
}

void Parser::parameters(Node& macro) {
    bool has_default = false;
    expect("(");
    while (!accept(")")) {
        if (macro.children.size() > 1) expect(",");
        if (peek().type != Type::name) refuse_next("a parameter's name");
        const Node name = target();
        for (const Node& earlier : macro.children_from(1)) {
            if (name.is_name(earlier.value.text())) {
                source_.refuse(name.offset, "two parameters have this name");
            }
        }
        if (has_default && !is_next("=")) {
            source_.refuse(name.offset,
                           "this parameter needs a default, as an earlier one has one");
        }
        has_default = accept("=");
        append(macro, make(Syntax::parameter, name.offset, name.value,
                           has_default ? expression() : Node()));
    }
}

Node Parser::print(const Token& opener) {
    Node outputs = make(Syntax::body, opener.offset);
    while (peek().type != Type::block_end) {
        if (!outputs.children.empty()) expect(",");
        append(outputs, make(Syntax::output, opener.offset, {}, expression()));
    }
    return outputs;
}

Node Parser::discard(const Token& opener) {
    return make(Syntax::discard, opener.offset, {}, tuple(&Parser::expression));
}

Node Parser::jump(const Token& opener) {
    has_jumps_ = true;
    return make(opener.spelling == "break" ? Syntax::leave_loop : Syntax::next_turn, opener.offset);
}

void Parser::check_jumps(const Node& node, bool is_in_loop) const {
    if (node.is_jump() && !is_in_loop) source_.refuse(node.offset, "this is not inside a loop");
    const bool is_routine =
        node.kind == Syntax::macro || node.kind == Syntax::block || node.has(Node::recursive);
    for (const Node& child : node.children) {
        const bool is_loops_body = node.kind == Syntax::loop && &child == &node[3];
        check_jumps(child, is_loops_body || (is_in_loop && !is_routine));
    }
}

Node Parser::block(const Token& opener) {
    Node node = make(Syntax::block, opener.offset, expect_name());
    if (accept("scoped")) node.flags |= Node::scoped;
    if (accept("required")) node.flags |= Node::required;
    append(node, closed_body(opener, "endblock"));
    accept(node.value.text());
    const auto is_blank = [](const Node& statement) {
        return statement.kind == Syntax::text &&
               statement.value.text().find_first_not_of(" \t\r\n") == std::string_view::npos;
    };
    const auto& content = node[0].children;
    if (node.has(Node::required) && !std::all_of(content.begin(), content.end(), is_blank)) {
        source_.refuse(opener.offset, "a required block may hold only comments and white space");
    }
    return node;
}

Node Parser::extends(const Token& opener) {
    return make(Syntax::extends, opener.offset, {}, expression());
}

Node Parser::include(const Token& opener) {
    Node node = make(Syntax::include, opener.offset, {}, expression());
    if (accept("ignore")) {
        expect("missing");
        node.flags |= Node::ignore_missing;
    }
    if (!context_clause(node)) node.flags |= Node::with_context;
    return node;
}

Node Parser::import_module(const Token& opener) {
    Node module = make(Syntax::module, opener.offset, {}, expression());
    expect("as");
    if (peek().type != Type::name) refuse_next("a name");
    Node name = target();
    context_clause(module);
    return make(Syntax::assign, opener.offset, {}, std::move(name), std::move(module));
}

Node Parser::import_names(const Token& opener) {
    Node module = make(Syntax::module, opener.offset, {}, expression());
    Node node = make(Syntax::import_names, opener.offset, {}, Node());
    expect("import");
    while (!context_clause(module)) {
        if (node.children.size() > 1 && !accept(",")) break;
        if (context_clause(module)) break;
        if (peek().type != Type::name) refuse_next("a name");
        const Node name = target();
        if (name.value.text().starts_with('_')) {
            source_.refuse(name.offset, "a name that starts with an underscore cannot be imported");
        }
        append(node,
               make(Syntax::keyword, name.offset, name.value, accept("as") ? target() : name));
    }
    put_first(node, std::move(module));
    return node;
}

bool Parser::context_clause(Node& node) {
    if (!is_next({"with", "without"}) || !is_next("context", 1)) return false;
    if (take().spelling == "with") node.flags |= Node::with_context;
    take();
    return true;
}

}  // namespace host::parsing
