// A template as a tree. Parsing looks no name up and runs nothing.
#pragma once

#include <vector>

#include "host/template/dialect.hpp"
#include "host/template/template_text.hpp"

namespace host {

/// Each comment gives the node's `value`, then its children.
enum class Syntax : uint8_t {
    missing,  ///< a part that was left out

    constant,     ///< the value
    name,         ///< the name
    list,         ///< items
    tuple,        ///< items
    dict,         ///< key, value, key, value, ...
    member,       ///< the name; owner
    subscript,    ///< owner, key
    slice,        ///< owner, start, stop, step
    call,         ///< callee, arguments
    filter,       ///< the plugin's name; input, arguments
    test,         ///< the plugin's name; input, arguments
    keyword,      ///< an argument: the name; value
    spread,       ///< an argument, *value
    spread_keys,  ///< an argument, **value
    negate,       ///< operand
    plus,         ///< operand
    logical_not,  ///< operand
    logical_and,  ///< left, right
    logical_or,   ///< left, right
    arithmetic,   ///< a ph_operator; left, right
    comparison,   ///< operand, link, link, ...
    link,         ///< a ph_operator, which may be `negated`; the next operand
    concatenate,  ///< parts
    conditional,  ///< condition, then, otherwise
    captured,     ///< what a body outputs, as in a set or filter block: body
    macro,        ///< the name; body, parameters
    parameter,    ///< the name; default
    module,       ///< an imported template: its name

    body,    ///< statements
    text,    ///< the text
    output,  ///< expression
    branch,  ///< condition, body, condition, body, ..., else body
    loop,    ///< target, sequence, filter, body, else body
    assign,  ///< target, value. A target is a name, a namespace's member, or a tuple of targets
    with,    ///< body, target, value, target, value, ...
    import_names,  ///< module, then for each a keyword: the name there; the name here
    include,       ///< the template's name
    extends,       ///< the template's name
    block,         ///< the name; body
    discard,       ///< {% do %}: expression
    next_turn,     ///< {% continue %}
    leave_loop,    ///< {% break %}
};

struct Node {
    enum Flag : uint8_t {
        negated = 1,
        recursive = 2,
        with_context = 4,
        ignore_missing = 8,
        scoped = 16,
        required = 32,
    };

    Syntax kind = Syntax::missing;
    uint32_t offset = 0;  ///< in TemplateText::text()
    Value value;
    std::vector<Node> children;
    uint8_t flags = 0;
    uint16_t height = 0;

    bool has(Flag flag) const { return (flags & flag) != 0; }
    bool is_missing() const { return kind == Syntax::missing; }
    bool is_jump() const { return kind == Syntax::next_turn || kind == Syntax::leave_loop; }
    bool is_name(std::string_view name) const {
        return kind == Syntax::name && value.text() == name;
    }
    const Node& operator[](size_t child) const { return children[child]; }
    std::span<const Node> children_from(size_t first) const {
        return std::span(children).subspan(first);
    }
};

enum class Form : uint8_t {
    file,        ///< a template file, which may start with a #jinja2: line
    included,    ///< a file that another includes; there such a line is text
    argument,    ///< a task's argument or a variable: inside {{ }}, a backslash is only a backslash
    expression,  ///< what would stand inside the {{ }} of an argument
    condition,   ///< a bare expression, as `when` takes it
};

/// Gives a `body`; for the last two forms, it holds one `output`.
/// The #jinja2: line, if any, is applied to `dialect`.
Node parse(const TemplateText& source, Form form, Dialect& dialect);

}  // namespace host
