#include "host/cli/parse.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "host/support/files.hpp"

namespace host::cli {
namespace {

CLI::Option* declare(CLI::App& parser, const Option& option) {
    const std::string names(option.names);
    const std::string help(option.help);
    if (option.is_flag()) return parser.add_flag(names, help)->disable_flag_override();

    CLI::Option* declared = parser.add_option(names, CLI::callback_t(), help);
    declared->type_name(std::string(option.value_name))->required(option.required);
    if (option.is_positional() && option.repeats) {
        declared->expected(1, -1)->allow_extra_args();
    } else if (!option.is_positional()) {
        declared->take_all();
    }
    if (!option.choices.empty()) {
        declared->check(CLI::IsMember(option.choices).description(""));
    }
    return declared;
}

}  // namespace

std::optional<Invocation> parse(const CommandRow& row, const Command& command,
                                std::span<char*> arguments) {
    CLI::App parser(std::string(row.summary), fmt::format("plugin-host {}", row.name));
    parser.set_help_flag("-h,--help", "Show this help");
    parser.footer(std::string(command.details));
    std::vector<const CLI::Option*> declared;
    declared.reserve(command.options.size());
    for (const Option& option : command.options) declared.push_back(declare(parser, option));

    try {
        parser.parse(static_cast<int>(arguments.size()), arguments.data());
    } catch (const CLI::CallForHelp&) {
        write_stdout(parser.help());
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }

    Invocation given;
    for (size_t i = 0; i < declared.size(); ++i) {
        if (!declared[i]->empty()) given.add(command.options[i].key(), declared[i]->results());
    }
    return given;
}

}  // namespace host::cli
