#include "host/template/compile/mutation.hpp"

#include <algorithm>

#include "host/value/methods.hpp"

namespace host::compiling {
namespace {

using NameSet = std::set<std::string, std::less<>>;

bool names_mutator(const Node& node) {
    return node.value.is_text() && is_mutating_method(node.value.text());
}

struct Survey {
    void visit(const Node& node) {
        switch (node.kind) {
            case Syntax::include:
            case Syntax::module:
            case Syntax::extends:
            case Syntax::block: is_unbounded = true; break;
            case Syntax::member:
            case Syntax::constant: is_unbounded |= names_mutator(node); break;
            case Syntax::call: return visit_call(node);
            case Syntax::assign:
                if (node[0].kind != Syntax::name ||
                    (node[1].kind != Syntax::list && node[1].kind != Syntax::dict))
                    bind(node[0]);
                break;
            case Syntax::loop: bind(node[0]); break;
            case Syntax::parameter: aliases.emplace(node.value.text()); break;
            case Syntax::with:
                for (size_t i = 1; i < node.children.size(); i += 2) bind(node[i]);
                break;
            default: break;
        }
        for (const Node& child : node.children) visit(child);
    }

    void visit_call(const Node& call) {
        const Node& callee = call[0];
        if (callee.kind == Syntax::member && callee[0].kind == Syntax::name &&
            names_mutator(callee)) {
            receivers.emplace(callee[0].value.text());
        } else {
            is_unbounded |= callee.kind != Syntax::name && callee.kind != Syntax::member;
            visit(callee);
        }
        for (const Node& argument : call.children_from(1)) visit(argument);
    }

    void bind(const Node& target) {
        if (target.kind == Syntax::name) aliases.emplace(target.value.text());
        for (const Node& part : target.children) bind(part);
    }

    NameSet receivers;  ///< as in `found.append(host)`
    NameSet aliases;    ///< names that may stand for some other container than a literal
    bool is_unbounded = false;
};

}  // namespace

void find_mutations(Program& program, const Node& tree) {
    Survey survey;
    survey.visit(tree);
    program.mutates_anything =
        survey.is_unbounded ||
        std::any_of(survey.receivers.begin(), survey.receivers.end(),
                    [&](const std::string& name) { return survey.aliases.contains(name); });
    program.mutated_names = std::move(survey.receivers);
}

}  // namespace host::compiling
