// Jinja's scoping, worked out at compile time: which slots a name may be in.
#pragma once

#include <map>
#include <set>

#include "host/template/run/target.hpp"

namespace host::compiling {

/// The frame of a routine that is being compiled.
struct Layout {
    explicit Layout(Layout* enclosing = nullptr) : outer(enclosing) {}

    Layout* outer;
    uint32_t slot_count = 0;
    /// In the outermost frame: where each variable is kept once it has been looked up.
    std::map<std::string_view, uint32_t> variables;
};

/// Where to look for a name.
struct Whereabouts {
    /// Innermost first. A slot that is absent has not been assigned yet.
    std::vector<Address> locals;
    /// Set when the search goes on to the variables.
    std::optional<Address> variable;
    bool is_loop = false;  ///< the first of `locals` always holds a loop
};

/// The body of a template, a loop, a macro, a `with` or a block. An `if` has none of its own.
/// It refers to the syntax tree's text.
class Names {
public:
    Names(Layout& frame, Names* enclosing) : layout(frame), outer_(enclosing) {}

    /// For a name that has its value before the body starts.
    uint32_t add_parameter(std::string_view name, bool is_loop = false);
    /// Gives a slot to each name that the body assigns.
    SlotRange add_assigned_in(const Node& body);
    /// Of a name that was added here.
    uint32_t slot_of(std::string_view name) const { return entries_.at(name).slot; }

    Whereabouts find(std::string_view name) const;
    bool is_in_loop() const;
    /// Every local name in reach.
    std::set<std::string_view> visible() const;

    Layout& layout;

private:
    struct Entry {
        uint32_t slot;
        bool hides_outer;
        bool is_loop = false;
    };

    void scan(const Node& node, bool is_certain);
    void scan_target(const Node& target, bool is_certain);
    bool is_known(std::string_view name) const;

    Names* outer_;
    std::map<std::string_view, Entry> entries_;
    std::set<std::string_view> read_;
};

/// Whether the name is written anywhere in the tree, outside blocks.
bool mentions(const Node& node, std::string_view name);

}  // namespace host::compiling
