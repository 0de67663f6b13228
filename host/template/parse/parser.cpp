#include "host/template/parse/parser.hpp"

#include <algorithm>

#include "host/support/limits.hpp"

namespace host {
namespace parsing {
namespace {

std::string describe(const Token& token) {
    switch (token.type) {
        case Token::Type::end: return "the end";
        case Token::Type::variable_end:
        case Token::Type::block_end: return "the end of the tag";
        case Token::Type::string: return "a string";
        default: return fmt::format("'{}'", token.spelling);
    }
}

[[noreturn]] void refuse_depth(const TemplateText& source, size_t offset) {
    source.refuse(offset, fmt::format("this is nested more than {} deep", limits::syntax_depth));
}

}  // namespace

Parser::Nesting::Nesting(Parser& parser) : parser_(parser) {
    if (++parser.depth_ > limits::syntax_depth) refuse_depth(parser.source_, parser.peek().offset);
}

Node Parser::whole_template() {
    Node whole = body();
    if (has_jumps_) check_jumps(whole, false);
    return whole;
}

Node Parser::whole_expression(bool may_be_tuple) {
    Node node = may_be_tuple ? tuple(&Parser::expression) : expression();
    expect(Type::end, "the end of the expression");
    const uint32_t start = tokens_[0].offset;
    return make(Syntax::body, start, {}, make(Syntax::output, start, {}, std::move(node)));
}

const Token& Parser::peek(size_t ahead) const {
    return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
}

const Token& Parser::take() {
    const Token& token = peek();
    ++next_;
    return token;
}

bool Parser::is_next(std::string_view spelling, size_t ahead) const {
    const Token& token = peek(ahead);
    return (token.type == Type::name || token.type == Type::symbol) && token.spelling == spelling;
}

bool Parser::is_next(Words any) const {
    return std::any_of(any.begin(), any.end(), [&](auto word) { return is_next(word); });
}

bool Parser::accept(std::string_view spelling) {
    if (!is_next(spelling)) return false;
    take();
    return true;
}

void Parser::expect(std::string_view spelling) {
    if (!accept(spelling)) refuse_next(fmt::format("'{}'", spelling));
}

const Token& Parser::expect(Type type, std::string_view wanted) {
    if (peek().type != type) refuse_next(wanted);
    return take();
}

Value Parser::expect_name() { return Value::of_text(expect(Type::name, "a name").spelling); }

void Parser::refuse_next(std::string_view wanted) const {
    source_.refuse(peek().offset, fmt::format("expected {}, not {}", wanted, describe(peek())));
}

void Parser::append(Node& parent, Node child) const {
    // A chain such as a + b + c + ... grows deep without the parser recursing.
    if (child.height >= 2 * limits::syntax_depth) refuse_depth(source_, parent.offset);
    parent.height = std::max<uint16_t>(parent.height, child.height + 1);
    parent.children.push_back(std::move(child));
}

void Parser::put_first(Node& parent, Node child) const {
    append(parent, std::move(child));
    parent.children.front() = std::move(parent.children.back());
    parent.children.pop_back();
}

}  // namespace parsing

Node parse(const TemplateText& source, Form form, Dialect& dialect) {
    using parsing::Parser;
    if (form == Form::expression || form == Form::condition) {
        const bool in_tag = form == Form::expression;
        return Parser(source, parsing::lex_expression(source, in_tag)).whole_expression(in_tag);
    }
    size_t start = 0;
    try {
        if (form != Form::included) start = dialect.apply_header(source.text());
        dialect.validate();
    } catch (const Error& error) {
        source.refuse(0, error.what());
    }
    return Parser(source, parsing::lex_template(source, start, dialect, form == Form::argument))
        .whole_template();
}

}  // namespace host
