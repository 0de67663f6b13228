// From a syntax tree to closures. Whatever can be decided once is decided here: where each name
// lives, which method a member could be, which literals are constant.
#pragma once

#include "host/template/compile/names.hpp"

namespace host {

void compile(Program& program, const Node& tree);

namespace compiling {

/// Compiles within one body. An inner body gets a changed copy.
struct Compiler {
    Site site(const Node& node) const { return {&program.source, node.offset}; }
    /// For a body with its own names, which is neither the top level nor under a condition.
    Compiler inside(Names& inner) const;

    // expressions.cpp
    Expression expression(const Node& node) const;
    Expression optional_expression(const Node& node) const;
    /// In a template that may change containers, makes the result the template's own.
    Expression owning(Expression inner) const;

    // references.cpp
    Expression name(const Node& node) const;
    Expression member(const Node& node) const;
    Expression subscript(const Node& node) const;
    Expression slice(const Node& node) const;
    /// A dict of the local names in reach, for a template that is included here.
    Expression visible_locals() const;

    // operators.cpp
    Condition condition(const Node& node) const;
    Expression operation(const Node& node) const;

    // calls.cpp
    Expression call(const Node& node) const;
    /// As `expression`, but `dict.items()` makes no tuples.
    Expression sequence_of_loop(const Node& node) const;
    Expression plugin_call(const Node& node) const;

    // statements.cpp
    Statement statement(const Node& node) const;
    /// A body whose names start afresh each time.
    Statement scoped_body(const Node& body) const;
    Target target(const Node& node) const;

    // routines.cpp
    Statement loop(const Node& node) const;
    Expression macro(const Node& node) const;
    Expression captured(const Node& node) const;

    // other_templates.cpp
    Expression module(const Node& node) const;
    Statement import_names(const Node& node) const;
    Statement include(const Node& node) const;
    Statement extends(const Node& node) const;
    Statement block(const Node& node) const;

    Program& program;
    Names* names;
    bool is_top_level = true;
    /// Under a condition, a plugin need not exist until it is called.
    bool is_conditional = false;
    /// In a template that extends another, output outside blocks is dropped.
    bool may_be_silenced = false;
    /// Text constants here are templates, as in a lookup's terms.
    bool renders_constants = false;
    /// Within a list or a dict that `set` names, which Ansible copies at each use: see
    /// copy_mark.hpp.
    bool is_named_literal = false;
};

/// Adds the names in a loop's or a `with`'s target.
void add_parameters(Names& names, const Node& target);

}  // namespace compiling
}  // namespace host
