#include "host/cli/command.hpp"
#include "host/support/files.hpp"

namespace host::cli {
namespace {

constexpr std::string_view opening =
    R"(.TH PLUGIN-HOST 1 "" "plugin-host )" PLUGIN_HOST_VERSION R"("
.SH NAME
plugin-host \- find, document and run compiled Ansible filters, tests and lookups
.SH SYNOPSIS
.B plugin-host
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
A pack is a shared library that holds Ansible plugins.
.B plugin-host
finds packs where Ansible looks for plugins, shows their documentation, and calls them from
expressions, templates and playbooks of assertions.
Results go to standard output, and diagnostics to standard error.
.SH COMMANDS
)";

constexpr std::string_view closing = R"(.SH EXIT STATUS
0 when done, 1 when something is not found or fails, and 2 for bad usage.
.SH ENVIRONMENT
Search paths come from the same ANSIBLE_* variables and ansible.cfg keys as Ansible's;
.B plugin-host config dump
lists them.
NO_COLOR turns colour off, and COLUMNS sets the width of a page.
.SH SEE ALSO
.BR ansible-doc (1),
and the pages in share/doc/plugin-host/docs under the installation's prefix.
)";

/// As lines of roff that are text and nothing else.
std::string escaped(std::string_view text) {
    std::string out = "\\&";
    for (const char c : text) {
        switch (c) {
            case '\\': out += "\\e"; break;
            case '-': out += "\\-"; break;
            case '\'': out += "\\(aq"; break;
            case '`': out += "\\(ga"; break;
            case '\n': out += "\n\\&"; break;
            default: out += c;
        }
    }
    return out;
}

std::string synopsis_of(const CommandRow& row, const Command& command) {
    std::string line = fmt::format("plugin-host {} [OPTIONS]", row.name);
    for (const Option& option : command.options) {
        if (!option.is_positional()) continue;
        const std::string word = fmt::format("{}{}", option.names, option.repeats ? "..." : "");
        line += option.required ? ' ' + word : " [" + word + ']';
    }
    return line;
}

std::string section_of(const CommandRow& row) {
    const Command command = row.describe();
    std::string text =
        fmt::format(".SS {}\n{}.\n", escaped(synopsis_of(row, command)), escaped(row.summary));
    for (const Option& option : command.options) {
        text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", escaped(option.names),
                            escaped(option.value_name), escaped(option.help));
    }
    if (command.details.empty()) return text;
    return text + fmt::format(".PP\n.nf\n{}\n.fi\n", escaped(command.details));
}

int run(const Invocation& /*given*/) {
    std::string page(opening);
    for (const CommandRow& row : command_table()) page += section_of(row);
    write_stdout(page.append(closing));
    return exit_done;
}

}  // namespace

Command manual_command() { return {{}, "Example:\n  plugin-host manual | man -l -", run}; }

}  // namespace host::cli
