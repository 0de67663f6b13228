// YAML 1.1 in and out, as Ansible has it.
#pragma once

#include <unordered_map>

#include "host/support/source.hpp"
#include "host/value/value.hpp"

namespace host {

/// One document as data: no text in it is a template, and Ansible's own tags are refused.
/// Errors have a place in `file`.
Value read_yaml(std::string_view text, std::string_view file = "<yaml>");
/// A list with an item for each document.
Value read_yaml_documents(std::string_view text, std::string_view file = "<yaml>");

/// A vars file or a playbook, in JSON or YAML, frozen. Templates and text under `!vault` or
/// `!unsafe` are deferred (stored_text.hpp).
Value read_variables(const SharedSource& source);

/// Where a part of a file starts.
struct Mark {
    uint32_t line = 0;  ///< from 1; 0 when unknown
    uint32_t column = 0;
    bool unsafe = false;  ///< stands under `!unsafe`, so its text is no expression either

    Place place_in(const Source& source) const;
};

/// What read_variables gives, and where each list, dict, key and item of it stands.
class MarkedVariables {
public:
    explicit MarkedVariables(const SharedSource& source);

    const Value& value() const { return value_; }

    // `container` is a list or a dict within value(). `position` is an index, or Dict::position.
    Mark start_of(const Value& container) const;
    Mark item_of(const Value& container, size_t position) const;
    Mark key_of(const Value& container, size_t position) const;

    struct Marks {
        Value container;  ///< kept alive, so that no other gets its address
        Mark start;
        std::vector<Mark> keys;
        std::vector<Mark> items;
    };
    using Table = std::unordered_map<const Cell*, Marks>;

private:
    const Marks& marks_of(const Value& container) const;

    Table table_;
    Value value_;
};

/// `options` is a dict with the keywords of the to_yaml filter, or none.
std::string write_yaml(const Value& value, const Value& options = {});

}  // namespace host
