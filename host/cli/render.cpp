#include <boost/filesystem/operations.hpp>

#include "host/cli/fleet.hpp"
#include "host/support/files.hpp"
#include "host/template/file_variables.hpp"
#include "host/value/dict.hpp"

namespace host::cli {
namespace {

namespace fs = boost::filesystem;

constexpr std::pair<std::string_view, std::string_view> delimiter_options[] = {
    {"--variable-start-string", "variable_start_string"},
    {"--variable-end-string", "variable_end_string"},
    {"--block-start-string", "block_start_string"},
    {"--block-end-string", "block_end_string"},
    {"--comment-start-string", "comment_start_string"},
    {"--comment-end-string", "comment_end_string"},
};

Dialect dialect_of(const Invocation& given) {
    Dialect dialect;
    dialect.trim_blocks = !given.has("--no-trim-blocks");
    dialect.lstrip_blocks = given.has("--lstrip-blocks");
    const std::string newline = given.value("--newline-sequence", "\\n");
    dialect.newline = newline == "\\n"      ? "\n"
                      : newline == "\\r"    ? "\r"
                      : newline == "\\r\\n" ? "\r\n"
                                            : newline;
    try {
        for (const auto& [option, setting] : delimiter_options) {
            if (given.has(option)) dialect.set(setting, Value::of_text(given.value(option)));
        }
        dialect.validate();
    } catch (const Error& error) {
        throw UsageError(error.what());
    }
    return dialect;
}

/// A path that does not exist as it stands is looked for where the template module would look.
fs::path find_template(const std::string& name, const Finder& finder) {
    std::vector<fs::path> paths{name};
    for (auto role = finder.roles().rbegin(); role != finder.roles().rend(); ++role) {
        paths.push_back(fs::path(role->folder) / "templates" / name);
    }
    if (const fs::path playbook = finder.options().playbook_dir; !playbook.empty()) {
        paths.push_back(playbook / "templates" / name);
        paths.push_back(playbook / name);
    }
    boost::system::error_code unreachable;
    const auto found = std::find_if(paths.begin(), paths.end(), [&](const fs::path& path) {
        return fs::exists(path, unreachable);
    });
    return fs::absolute(found == paths.end() ? paths.front() : *found).lexically_normal();
}

int run(const Invocation& given) {
    for (const std::string_view option : {"--limit", "--jobs"}) {
        if (given.has(option) && !given.has("--inventory")) {
            throw UsageError(fmt::format("{} needs --inventory.", option));
        }
    }
    const Delivery delivery(given);
    const Dialect dialect = dialect_of(given);
    freeze_for_good(given.has("--inventory"));
    Workspace workspace(given);

    const bool from_stdin = given.value("TEMPLATE") == "-";
    const fs::path path =
        from_stdin ? "" : find_template(given.value("TEMPLATE"), workspace.engine.finder());
    const Template source(TemplateText(from_stdin ? make_source("<stdin>", read_stdin())
                                                  : workspace.evaluator.read_source(path.string())),
                          Form::file, dialect);
    Workspace::Layers layers = workspace.read_layers(
        from_stdin ? std::vector<std::string>() : std::vector{path.parent_path().string()});
    const std::string output = given.value("--output");
    layers.below.add_results(
        make_dict({{"vars", make_all_variables()}, {"ansible_managed", make_managed_text()}}));
    layers.above.add_results(file_variables(from_stdin ? "/dev/stdin" : path.string(),
                                            output.empty() ? Value() : Value::of_text(output)));
    if (!from_stdin) {  // as the task's `src` is written, wherever the file was found
        layers.above.add_results(
            make_dict({{"template_path", Value::of_text(given.value("TEMPLATE"))}}));
    }
    if (given.has("--inventory")) return render_fleet(given, workspace, source, layers, delivery);

    const std::string_view text = workspace.evaluator.render(source, layers.around());
    std::string storage;
    write_stdout(
        delivery.deliver(text, output, workspace.evaluator.has_decrypted(), storage, replace_file));
    return exit_done;
}

}  // namespace

Command render_command() {
    std::vector<Option> options = {
        {.names = "TEMPLATE", .help = "A template file, or - for standard input", .required = true},
        {"-o,--output", "Replace FILE, in one step, instead of printing", "FILE"},
        {"-D,--diff", "Show what would change in the output file, and write nothing"},
        {"-i,--inventory", "Render for each host in what `ansible-inventory --list` printed",
         "FILE"},
        {"-l,--limit", "Only the hosts that match, as in web:&prod:!web3", "PATTERN"},
        {"-j,--jobs", "How many hosts to render at once (default: one for each core)", "N"},
        {"--no-trim-blocks", "Keep the line break after a block tag"},
        {"--lstrip-blocks", "Drop the white space before a block tag"},
        {"--newline-sequence", R"(End lines with \n, \r\n or \r)", "TEXT"},
        {"--output-encoding", "Write in this encoding (default: UTF-8)", "NAME"},
    };
    for (const auto& [option, setting] : delimiter_options) {
        options.push_back({option, "As the template module's option of this name", "TEXT"});
    }
    return {with_evaluation_options(std::move(options)),
            "Examples:\n"
            "  plugin-host render haproxy.cfg.j2 --role proxy -e @prod.yml\n"
            "  plugin-host render motd.j2 -o /etc/motd --diff\n"
            "  plugin-host render site.j2 -i inventory.json -o 'out/{{ inventory_hostname }}.conf'",
            run};
}

}  // namespace host::cli
