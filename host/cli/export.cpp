#include "host/ansible/export/plan.hpp"
#include "host/cli/common.hpp"
#include "host/support/files.hpp"
#include "host/support/log.hpp"

namespace host::cli {
namespace {

int run_export(const Invocation& given) {
    const Export planned = plan_export(given.value("SOURCE"), given.value("--output"),
                                       search_options(given).python.get());
    write_export(planned);
    write_stdout(printable(planned.folder) + '\n');
    return exit_done;
}

}  // namespace

Command export_command() {
    return {
        .options = {{.names = "SOURCE",
                     .help = "A built collection, or a playbook's folder with loose packs",
                     .required = true},
                    {.names = "-o,--output",
                     .help = "Where to write",
                     .value_name = "DIR",
                     .required = true}},
        .details =
            "A collection goes to DIR/ansible_collections/NS/NAME, and a playbook's folder to "
            "DIR.\n"
            "Prints the folder that it wrote. It replaces only files that it wrote earlier.\n\n"
            "  plugin-host export build/collections/ansible_collections/acme/tools -o collections",
        .run = run_export};
}

}  // namespace host::cli
