// YAML 1.1 in and out, as Ansible has it.
#pragma once

#include "host/support/source.hpp"
#include "host/value/value.hpp"

namespace host {

/// One document as data: no text in it is a template. Errors have a place in `file`.
Value read_yaml(std::string_view text, std::string_view file = "<yaml>");
/// A list with an item for each document.
Value read_yaml_documents(std::string_view text, std::string_view file = "<yaml>");

/// A vars file or a playbook, in JSON or YAML, frozen. Templates and `!vault` text are deferred
/// (stored_text.hpp); text under `!unsafe` is not.
Value read_variables(const SharedSource& source);

/// `options` is a dict with the keywords of the to_yaml filter, or none.
std::string write_yaml(const Value& value, const Value& options = {});

}  // namespace host
