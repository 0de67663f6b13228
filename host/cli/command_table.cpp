#include "host/cli/command.hpp"

namespace host::cli {

// Each is defined in the file of its name.
Command which_command();
Command list_command();
Command doc_command();
Command config_command();
Command doctor_command();
Command lint_command();
Command eval_command();
Command render_command();
Command test_command();
Command new_command();
Command check_command();
Command export_command();
Command completion_command();
Command manual_command();

std::span<const CommandRow> command_table() {
    static const std::initializer_list<CommandRow> table = {
        // Inspecting: these run no plugin's code.
        {"which", "Print the file that a name loads", which_command},
        {"list", "List every name with its file, tier and version", list_command},
        {"doc", "Show a plugin's page, or list plugins with their summaries", doc_command},
        {"config", "Show each setting and where its value came from", config_command},
        {"doctor", "Find shadowing, refused files and stray folders", doctor_command},
        {"lint", "Check templates, playbooks and roles without evaluating them", lint_command},

        // Running
        {"eval", "Evaluate an expression, or a batch of requests", eval_command},
        {"render", "Render a template, for one host or for a whole inventory", render_command},
        {"test", "Run a playbook of assertions, with no hosts", test_command},

        // Writing plugins
        {"new", "Write a starter collection that builds as it is", new_command},
        {"check", "Hold a pack, or a collection of them, to the conformance rules", check_command},

        // Shipping
        {"export", "Write a collection that stock Ansible runs", export_command},

        // Help
        {"completion", "Print a shell's completion script", completion_command},
        {"manual", "Print the man page", manual_command},
    };
    return table;
}

}  // namespace host::cli
