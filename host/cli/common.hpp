// Options and output that several commands share.
#pragma once

#include "host/cli/command.hpp"
#include "host/discovery/finder.hpp"
#include "host/value/value.hpp"

namespace host::cli {

/// Adds --playbook-dir, --role, --collection, --python, --strict and -v.
std::vector<Option> with_search_options(std::vector<Option> options);
/// What those options say: `Finder finder(search_options(given));`
SearchOptions search_options(const Invocation& given);

/// -t, --type
Option type_option(std::string_view help);
/// What that option says, or filter.
const PluginType& chosen_type(const Invocation& given);

/// --json
Option json_option();
void print_json(const Value& value);

}  // namespace host::cli
