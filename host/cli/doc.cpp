#include "host/cli/columns.hpp"
#include "host/cli/common.hpp"
#include "host/discovery/words.hpp"
#include "host/sidecar/documentation.hpp"
#include "host/sidecar/keywords.hpp"
#include "host/sidecar/markup.hpp"
#include "host/sidecar/page.hpp"
#include "host/support/files.hpp"
#include "host/support/log.hpp"
#include "host/value/dict.hpp"
#include "host/value/json/json.hpp"
#include "host/value/print.hpp"
#include "host/value/yaml/yaml.hpp"

namespace host::cli {
namespace {

/// By full name, and so in order.
using Index = std::map<std::string, std::string>;

std::string summary_of(Finder& finder, const Candidate& plugin) {
    try {
        if (const auto summary = find_summary(finder, plugin)) {
            return summary->substr(0, summary->find_last_not_of(". \n") + 1);
        }
    } catch (const Error& error) {
        log_warning(error.what());
    }
    return "UNDOCUMENTED";
}

/// `scope` is a collection, a namespace, or empty for everything.
std::vector<Listed> plugins_in(Finder& finder, const PluginType& type, const std::string& scope) {
    const bool is_collection = scope.find('.') != scope.npos && scope != "ansible.legacy";
    Listing listing = finder.list(type, is_collection ? scope : "");
    for (const RefusedFile& each : listing.refused) log_warning(each.file + ' ' + each.reason);
    if (is_collection || scope.empty()) return std::move(listing.plugins);

    std::erase_if(listing.plugins, [&](const Listed& each) {
        return !each.candidate.full_name.starts_with(scope + '.');
    });
    if (listing.plugins.empty()) fail("There is no {} plugin in '{}'.", type.name, scope);
    return std::move(listing.plugins);
}

void print_sorted_json(const Value& value) {
    JsonStyle style = JsonStyle::pretty();
    style.sort_keys = true;
    style.ensure_ascii = true;
    write_stdout(write_json(value, style) + '\n');
}

void print_index(const Invocation& given, const Index& index, bool holds_files) {
    if (given.has("--json")) {
        const Value data = make_dict(index.size());
        for (const auto& [name, about] : index) data.dict().set(name, Value::of_text(about));
        return print_sorted_json(data);
    }
    std::vector<Row> rows;
    for (const auto& [name, about] : index) {
        rows.push_back({name, holds_files ? about : render_markup(about, {})});
    }
    const std::string table = in_columns(std::move(rows));
    write_stdout(holds_files ? table : Terminal::of_stdout().clip(table));
}

int show_index(const Invocation& given, Finder& finder) {
    const bool wants_files = given.has("--list_files");
    std::vector<std::string> scopes = given.values("NAME");
    if (scopes.empty()) scopes.emplace_back();
    Index index;
    for (const std::string& scope : scopes) {
        for (const Listed& each : plugins_in(finder, chosen_type(given), scope)) {
            const Candidate& plugin = each.candidate;
            if (!each.has_full_name || index.contains(plugin.full_name)) continue;
            index[plugin.full_name] = wants_files ? plugin.file : summary_of(finder, plugin);
        }
    }
    print_index(given, index, wants_files);
    return exit_done;
}

int show_pages(const Invocation& given, Finder& finder) {
    const Value data = make_dict();
    int status = exit_done;
    const char* separator = "";
    for (const std::string& name : given.values("NAME")) {
        try {
            const Candidate plugin = finder.resolve(chosen_type(given), name);
            const std::optional<Sidecar> sidecar = find_documentation(finder, plugin);
            if (given.has("--json")) {
                data.dict().set(name, page_as_data(plugin, sidecar));
                continue;
            }
            write_stdout(separator + (given.has("--snippet")
                                          ? render_snippet(plugin, sidecar)
                                          : render_page(plugin, sidecar, Terminal::of_stdout())));
            separator = "\n";
        } catch (const Error& error) {
            log_error(error);
            status = exit_failed;
        }
    }
    if (given.has("--json")) print_sorted_json(data);
    return status;
}

int show_keywords(const Invocation& given, const Finder& finder, bool wants_index) {
    const Value descriptions = keyword_descriptions(finder);
    if (wants_index) {
        Index index;
        for (const auto& [name, about] : descriptions.dict().pairs()) index[str(name)] = str(about);
        print_index(given, index, false);
        return exit_done;
    }
    const Value data = make_dict();
    for (const std::string& name : given.values("NAME")) {
        const Value* about = descriptions.dict().find(name);
        if (about == nullptr) fail("There is no keyword named '{}'.", name);
        const bool is_marked_up = given.has("--json");
        data.dict().set(
            name,
            keyword_as_data(
                name, is_marked_up ? *about : Value::of_text(render_markup(str(*about), {}))));
    }
    if (given.has("--json")) {
        print_sorted_json(data);
    } else {
        write_stdout(printable(
            write_yaml(data, make_dict({{"default_flow_style", Value::of_boolean(false)}}))));
    }
    return exit_done;
}

SearchOptions with_module_path(const Invocation& given) {
    SearchOptions options = search_options(given);
    for (const std::string& path : given.values("--module-path")) {
        for (const std::string_view folder : split_on(path, ':')) {
            if (!folder.empty()) options.extra_folders.emplace_back(folder);
        }
    }
    return options;
}

int run(const Invocation& given) {
    const bool wants_index = given.has("--list") || given.has("--list_files");
    if (wants_index && given.has("--snippet")) throw UsageError("--snippet cannot go with a list.");
    if (!wants_index && !given.has("NAME")) throw UsageError("Give a plugin's name, or --list.");
    Finder finder(with_module_path(given));
    if (given.value("--type") == "keyword") return show_keywords(given, finder, wants_index);
    return wants_index ? show_index(given, finder) : show_pages(given, finder);
}

}  // namespace

Command doc_command() {
    Option type = type_option("The type of plugin, or keyword (default: filter)");
    type.choices.emplace_back("keyword");
    return {with_search_options({
                {.names = "NAME",
                 .help = "A plugin; with -l or -F, a collection or a namespace",
                 .repeats = true},
                type,
                {"-l,--list", "List plugins, each with its summary"},
                {"-F,--list_files", "List plugins, each with its file"},
                {"-s,--snippet", "Show a call to paste into a playbook"},
                {.names = "-M,--module-path",
                 .help = "Search these folders before the configured ones (repeatable)",
                 .value_name = "DIR:DIR",
                 .repeats = true},
                json_option(),
            }),
            "Examples:\n"
            "  plugin-host doc -t filter combine\n"
            "  plugin-host doc -t lookup -l ansible.builtin",
            run};
}

}  // namespace host::cli
