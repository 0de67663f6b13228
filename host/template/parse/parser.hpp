// Recursive descent over the tokens. expressions.cpp and statements.cpp each hold their half.
#pragma once

#include "host/template/parse/lexer.hpp"

namespace host::parsing {

class Parser {
public:
    Parser(const TemplateText& source, std::vector<Token> tokens)
        : source_(source), tokens_(std::move(tokens)) {}

    Node whole_template();
    /// As in Jinja, `1, 2` is a tuple only inside a tag.
    Node whole_expression(bool may_be_tuple);

private:
    using Type = Token::Type;
    using Words = std::initializer_list<std::string_view>;
    class Nesting;

    // parser.cpp
    const Token& peek(size_t ahead = 0) const;
    const Token& take();
    /// Of a name or a symbol.
    bool is_next(std::string_view spelling, size_t ahead = 0) const;
    bool is_next(Words any) const;
    bool accept(std::string_view spelling);
    void expect(std::string_view spelling);
    const Token& expect(Type type, std::string_view wanted);
    Value expect_name();
    [[noreturn]] void refuse_next(std::string_view wanted) const;
    void append(Node& parent, Node child) const;
    /// Fills in a first child that is written after its siblings.
    void put_first(Node& parent, Node child) const;
    template <class... Children>
    Node make(Syntax kind, uint32_t offset, Value value = {}, Children... children) const {
        Node node{kind, offset, std::move(value)};
        (append(node, std::move(children)), ...);
        return node;
    }

    // expressions.cpp, from the loosest binding to the tightest
    Node tuple(Node (Parser::*item)(), bool parenthesised = false);
    Node expression();
    Node disjunction();
    Node conjunction();
    Node negation();
    Node comparison();
    Node sum();
    Node concatenation();
    Node product();
    Node power();
    Node arithmetic(Node (Parser::*operand)(), Words symbols);
    Node filtered();
    Node signed_operand();
    Node with_postfixes(Node owner);
    Node primary();
    Node collection(Syntax kind, std::string_view closer);
    Node subscript(Node owner);
    Node call(Node callee);
    Node plugin_use(Syntax kind, Node input);
    Node filter(Node input);
    Node test(Node input);
    void arguments(Node& call);

    // statements.cpp
    Node body(const Token* opener = nullptr, Words enders = {});
    Node closed_body(const Token& opener, std::string_view ender);
    Node statement();
    Node target();
    Node set_target();
    void check_target(const Node& node) const;
    Node branch(const Token& opener);
    Node loop(const Token& opener);
    Node set(const Token& opener);
    Node with(const Token& opener);
    Node autoescape(const Token& opener);
    Node filter_block(const Token& opener);
    Node filtered_body(const Token& opener, std::string_view ender, bool starts_with_filter);
    Node macro(const Token& opener);
    Node call_block(const Token& opener);
    void parameters(Node& macro);
    Node print(const Token& opener);
    Node discard(const Token& opener);
    Node jump(const Token& opener);
    void check_jumps(const Node& node, bool is_in_loop) const;
    Node block(const Token& opener);
    Node extends(const Token& opener);
    Node include(const Token& opener);
    Node import_module(const Token& opener);
    Node import_names(const Token& opener);
    bool context_clause(Node& node);

    const TemplateText& source_;
    std::vector<Token> tokens_;
    size_t next_ = 0;
    size_t depth_ = 0;
    bool has_jumps_ = false;
};

/// One level of the parser's own recursion.
class Parser::Nesting {
public:
    explicit Nesting(Parser& parser);
    ~Nesting() { --parser_.depth_; }

private:
    Parser& parser_;
};

}  // namespace host::parsing
