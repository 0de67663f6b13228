// What a template compiles to: a tree of closures over frames of numbered slots.
#pragma once

#include <atomic>
#include <list>
#include <set>

#include "host/template/run/code.hpp"
#include "host/template/syntax.hpp"

namespace host {

/// A place in a template, for errors.
struct Site {
    const TemplateText* source = nullptr;
    uint32_t offset = 0;

    void mark(Error& error) const { error.at(source->place_at(offset)); }

    /// Runs `action`, marking an error that it throws.
    template <class Action>
    [[gnu::always_inline]] decltype(auto) guard(Action&& action) const {
        try {
            return action();
        } catch (Error& error) {
            mark(error);
            throw;
        }
    }

    /// The same for an action that gives a value. If that is undefined, it notes this place.
    template <class Action>
    [[gnu::always_inline]] Value produce(Action&& action) const {
        Value value = guard(action);
        if (value.is_undefined()) [[unlikely]] {
            locate_undefined(value, *source, offset);
        }
        return value;
    }
};

/// Code with a frame of its own: a template, a block or a macro.
struct Routine {
    Statement body;
    uint32_t slot_count = 0;
};

struct Block {
    Value name;
    Routine routine;
    bool is_required = false;
    std::optional<uint32_t> super_slot;
};

struct PluginUse {
    ph_plugin_type type;
    Value name;
    Site site;
};

struct Program {
    Program(TemplateText text, Form read_as, Dialect given)
        : source(std::move(text)), form(read_as), dialect(std::move(given)) {}

    const TemplateText source;
    const Form form;
    Dialect dialect;

    Routine root;
    std::list<Block> blocks;
    /// In place of `root.body` when the template is one {{ expression }} and nothing else.
    Expression lone_expression;

    /// The names that must resolve before it starts: all those outside a condition.
    std::vector<PluginUse> needed_plugins;
    std::vector<std::pair<Syntax, Site>> extension_tags;
    mutable std::atomic<uint64_t> checked_generation = 0;

    /// It may change any container that it reaches, itself or through another template.
    bool mutates_anything = false;
    /// If not, it changes only the literals or the variables that have these names.
    std::set<std::string, std::less<>> mutated_names;
    bool inherits = false;   ///< has blocks, or extends another
    bool has_jumps = false;  ///< has a break or a continue
    /// Its result is a variable's value as it stands, as for {{ rules.first }}.
    bool only_passes_on = false;

    // Jinja drops the last line break, and Ansible then makes up the number that the source had.
    size_t final_newlines = 0;
    std::string final_newline;
};

}  // namespace host
