#include "host/cli/extra_variables.hpp"

#include "host/cli/command.hpp"
#include "host/template/pairs.hpp"
#include "host/value/dict.hpp"
#include "host/value/yaml/yaml.hpp"

namespace host::cli {
namespace {

Value read_pairs(std::string_view argument) {
    Value variables = make_dict();
    try {
        for (const auto& [name, text] : split_pairs(argument)) {
            variables.dict().set(name, trusted_text(text));
        }
    } catch (const Error& error) {
        UsageError usage(
            fmt::format("-e takes NAME=VALUE pairs, JSON in braces, or @FILE. {}", error.what()));
        usage.explain("Quote a value that has spaces: -e 'greeting=\"good morning\"'");
        throw UsageError(usage);
    }
    return variables;
}

}  // namespace

Value read_extra_variables(const std::string& argument, Evaluator& evaluator) {
    if (argument.starts_with('@')) return evaluator.read_variables_file(argument.substr(1));
    if (!argument.starts_with('{') && !argument.starts_with('[')) return read_pairs(argument);
    Value variables = read_variables(make_source("<-e>", argument));
    if (!variables.is_dict()) throw UsageError("-e needs a mapping of names to values.");
    return variables;
}

}  // namespace host::cli
