#include "host/cli/extra_variables.hpp"

#include "host/cli/command.hpp"
#include "host/discovery/disk.hpp"
#include "host/support/log.hpp"
#include "host/template/pairs.hpp"
#include "host/value/dict.hpp"
#include "host/value/yaml/yaml.hpp"

namespace host::cli {
namespace {

SplitWords words_of(std::string_view argument) {
    try {
        return split_pairs(argument);
    } catch (const Error& error) {
        throw UsageError(
            fmt::format("-e takes NAME=VALUE pairs, JSON in braces, or @FILE. {}", error.what()));
    }
}

Value read_pairs(std::string_view argument) {
    const SplitWords words = words_of(argument);
    Value variables = make_dict();
    for (const auto& [name, text] : words.pairs) variables.dict().set(name, trusted_text(text));
    if (!words.others.empty()) {
        // The word is not shown, as it may be part of a password.
        log_warning(
            "A word after -e is not NAME=VALUE, so it sets only _raw_params. Quote a value that "
            "has "
            "spaces, and put @ before a file's name.");
        variables.dict().set("_raw_params", trusted_text(words.others));
    }
    return variables;
}

}  // namespace

Value read_extra_variables(const std::string& argument, Evaluator& evaluator) {
    if (argument.starts_with('@'))
        return evaluator.read_variables_file(expand_home(argument.substr(1)));
    if (!argument.starts_with('{') && !argument.starts_with('[')) return read_pairs(argument);
    Value variables = read_variables(make_source("<-e>", argument));
    if (!variables.is_dict()) throw UsageError("-e needs a mapping of names to values.");
    return variables;
}

}  // namespace host::cli
