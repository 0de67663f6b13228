// A playbook that has been read and found to hold only what `test` can run. Every Value here is
// frozen, and may hold templates that are not yet rendered.
#pragma once

#include "host/play/item.hpp"
#include "host/template/variables.hpp"

namespace host::play {

struct Module;
struct Task;
using Tasks = std::vector<Task>;

/// All of them must hold.
using Conditions = std::vector<Item>;

struct Loop {
    std::string lookup;  ///< of `with_*`; empty for `loop`
    Value source = Value::absent();
    std::string variable = "item";
    std::string index_variable;
    Value label = Value::absent();
    Value extended;
    Value keeps_all_items = Value::of_boolean(true);
    Value pause;
    Conditions break_when;

    explicit operator bool() const { return !source.is_absent(); }
};

/// One use of a role, in `roles:` or as a dependency.
struct RoleUse {
    std::string name;  ///< as it is written, but in full for a collection's
    std::string folder;
    std::string collection;  ///< empty outside one
    Variables defaults;
    Variables variables;
    Value parameters;
    /// Uses with the same identity run once. Empty for a role that allows duplicates.
    std::string identity;
    Tasks dependencies;
};

/// A module's task, an include, or a block. A play, a role and an import are blocks too.
struct Task {
    explicit Task(Item where) : origin(std::move(where)) {}

    Item origin;
    Value name;

    // What a block passes on to its tasks. None where it is not given.
    Conditions when;
    Value variables;
    Value ignore_errors;
    Value no_log;
    std::vector<std::string> tags;

    const Module* module = nullptr;  ///< null for a block
    std::string action;              ///< the module's name as it is written
    Value arguments;                 ///< a dict
    Conditions assertions;           ///< `that`, which is not rendered as the other arguments are
    Conditions changed_when;
    Conditions failed_when;
    std::string register_as;
    Loop loop;

    // The loader owns these.
    const Tasks* block = nullptr;
    const Tasks* rescue = nullptr;
    const Tasks* always = nullptr;
    const RoleUse* role = nullptr;
};

struct Play {
    explicit Play(const Item& origin) : body(origin) {}

    Task body;  ///< its roles, then its tasks
    std::string host;
    std::vector<Item> vars_files;
    std::vector<std::string> collections;
    /// Dependencies before their parents.
    std::vector<const RoleUse*> roles;
    std::vector<std::string> role_names;  ///< without dependencies
    bool shares_role_variables = true;    ///< each role's serve the whole play
};

}  // namespace host::play
