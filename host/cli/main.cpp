#include <algorithm>
#include <boost/filesystem/exception.hpp>
#include <new>

#include "host/cli/parse.hpp"
#include "host/runtime/crash_report.hpp"
#include "host/support/descriptor.hpp"
#include "host/support/files.hpp"
#include "host/support/log.hpp"
#include "host/support/signals.hpp"

namespace host::cli {
namespace {

std::string overview() {
    std::string text =
        "Finds, documents and runs compiled Ansible filters, tests and lookups.\n\n"
        "Usage: plugin-host COMMAND [OPTIONS]\n\nCommands:\n";
    for (const CommandRow& row : command_table()) {
        text += fmt::format("  {:<12}{}\n", row.name, row.summary);
    }
    return text +
           "\n`plugin-host COMMAND --help` gives a command's options, and `plugin-host --version`\n"
           "the version. Exit status: 0 done, 1 not found or failed, 2 bad usage.\n";
}

const CommandRow* find_command(std::string_view name) {
    const auto table = command_table();
    const auto row = std::find_if(table.begin(), table.end(),
                                  [&](const CommandRow& each) { return each.name == name; });
    return row == table.end() ? nullptr : &*row;
}

int run_without_command(std::string_view word) {
    if (word == "--version") {
        write_stdout("plugin-host " PLUGIN_HOST_VERSION "\n");
    } else if (word == "--help" || word == "-h" || word == "help") {
        write_stdout(overview());
    } else if (word.empty() || word.starts_with('-')) {
        throw UsageError("A command must come first, and its options after it.");
    } else {
        throw UsageError(fmt::format("There is no command named '{}'.", word));
    }
    return exit_done;
}

int run(std::span<char*> arguments) {
    const std::string_view word = arguments.empty() ? "" : arguments.front();
    const CommandRow* row = find_command(word);
    try {
        if (row == nullptr) return run_without_command(word);
        const Command command = row->describe();
        const std::optional<Invocation> given = parse(*row, command, arguments);
        return given ? command.run(*given) : exit_done;
    } catch (UsageError& error) {
        if (error.help().empty()) {
            error.explain(row == nullptr ? "`plugin-host --help` lists the commands."
                                         : fmt::format("See `plugin-host {} --help`.", word));
        }
        log_error(error);
        return exit_bad_usage;
    }
}

}  // namespace
}  // namespace host::cli

// SIGPIPE keeps its default, so `plugin-host list | head` ends quietly, as other tools do.
int main(int argc, char** argv) {
    host::reserve_standard_descriptors();
    host::report_plugin_crashes();
    host::survive_file_size_limit();
    try {
        return host::cli::run({argv + 1, argv + argc});
    } catch (const host::Error& error) {
        host::log_error(error);
    } catch (const boost::filesystem::filesystem_error& error) {
        host::log_error(host::Error(
            fmt::format("Cannot use {}: {}", error.path1().string(), error.code().message())));
    } catch (const std::bad_alloc&) {
        host::log_error(host::Error("Out of memory."));
    } catch (const std::exception& error) {
        host::log_error(host::Error(error.what()));
    }
    return host::cli::exit_failed;
}
