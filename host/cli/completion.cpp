// The shell's script only passes the words typed so far; the choices are worked out here.
#include <algorithm>
#include <set>

#include "host/cli/common.hpp"
#include "host/support/files.hpp"
#include "host/support/log.hpp"

namespace host::cli {
namespace {

constexpr std::string_view bash_script = R"(_plugin_host() {
    local current=${COMP_WORDS[COMP_CWORD]} choice wanted=values
    [[ $current == -* ]] && wanted=options
    COMPREPLY=()
    while IFS= read -r choice; do
        [[ $choice == "$current"* ]] && printf -v choice %q "$choice" && COMPREPLY+=("$choice")
    done < <(command plugin-host completion bash --next $wanted -- "${COMP_WORDS[@]:1:COMP_CWORD-1}" 2>/dev/null)
    return 0
}
complete -o default -F _plugin_host plugin-host
)";

constexpr std::string_view zsh_script = R"zsh(#compdef plugin-host
_plugin-host() {
    local wanted=values
    [[ $PREFIX == -* ]] && wanted=options
    local -a choices
    choices=(${(f)"$(command plugin-host completion zsh --next $wanted -- "${(@Q)words[2,CURRENT-1]}" 2>/dev/null)"})
    compadd -a choices || _files
}
if [[ $zsh_eval_context[-1] == loadautofunc ]]; then
    _plugin-host "$@"
else
    compdef _plugin-host plugin-host
fi
)zsh";

using Choices = std::set<std::string>;

std::vector<std::string> spellings_of(const Option& option) {
    const size_t comma = option.names.find(',');
    if (comma == option.names.npos) return {std::string(option.names)};
    return {std::string(option.names.substr(0, comma)), std::string(option.key())};
}

const Option* find_option(const Command& command, const std::string& word) {
    for (const Option& option : command.options) {
        const std::vector<std::string> spellings = spellings_of(option);
        if (!option.is_positional() && std::count(spellings.begin(), spellings.end(), word) > 0) {
            return &option;
        }
    }
    return nullptr;
}

/// A command line that is not finished, and so is not for the parser.
struct Typed {
    Typed(const Command& command, std::span<const std::string> words) {
        std::map<std::string_view, std::vector<std::string>> values;
        for (const std::string& word : words) {
            if (word == "=") continue;  // bash splits --type=test into three
            if (awaited != nullptr) {
                values[std::exchange(awaited, nullptr)->key()].push_back(word);
            } else if (const Option* option = find_option(command, word)) {
                if (option->is_flag()) values[option->key()].emplace_back();
                if (!option->is_flag()) awaited = option;
            }
        }
        for (auto& [key, each] : values) given.add(key, std::move(each));
    }

    Invocation given;
    const Option* awaited = nullptr;  ///< the option whose value comes next
};

Choices installed(const Invocation& given, bool wants_collections) {
    Choices choices;
    const PluginType* type = find_plugin_type(given.value("--type", "filter"));
    if (type == nullptr) return choices;
    SearchOptions options = search_options(given);
    options.python = nullptr;  // it would take seconds
    for (const Listed& each : Finder(std::move(options)).list(*type).plugins) {
        const Candidate& plugin = each.candidate;
        if (!wants_collections) choices.insert(plugin.name);
        if (!plugin.collection.empty())
            choices.insert(wants_collections ? plugin.collection : plugin.full_name);
    }
    return choices;
}

Choices values_for(const Command& command, const Typed& typed) {
    const auto first = std::find_if(command.options.begin(), command.options.end(),
                                    [](const Option& each) { return each.is_positional(); });
    if (typed.awaited == nullptr && first == command.options.end()) return {};
    const Option& option = typed.awaited != nullptr ? *typed.awaited : *first;
    const bool is_index = typed.given.has("--list") || typed.given.has("--list_files");
    if (option.key() == "NAME") return installed(typed.given, is_index);
    if (option.key() == "COLLECTION" || option.key() == "--collection")
        return installed(typed.given, true);
    return {option.choices.begin(), option.choices.end()};
}

Choices choices_after(const std::vector<std::string>& words, bool wants_options) {
    if (words.empty() && wants_options) return {"--help", "--version"};
    Choices choices;
    for (const CommandRow& row : command_table()) {
        if (words.empty()) choices.emplace(row.name);
        if (words.empty() || row.name != words.front()) continue;
        const Command command = row.describe();
        if (!wants_options) return values_for(command, Typed(command, std::span(words).subspan(1)));
        choices.insert("--help");
        for (const Option& option : command.options) {
            if (!option.is_positional()) choices.emplace(option.key());
        }
    }
    return choices;
}

int run(const Invocation& given) {
    if (!given.has("--next")) {
        write_stdout(given.value("SHELL") == "zsh" ? zsh_script : bash_script);
        return exit_done;
    }
    std::string lines;
    for (const std::string& choice :
         choices_after(given.values("WORD"), given.value("--next") == "options")) {
        lines += printable(choice) + '\n';
    }
    write_stdout(lines);
    return exit_done;
}

}  // namespace

Command completion_command() {
    return {
        {{.names = "SHELL", .help = "bash or zsh", .required = true, .choices = {"bash", "zsh"}},
         {.names = "WORD", .help = "With --next, the words typed so far", .repeats = true},
         {.names = "--next",
          .help = "For the script: print the options or the values that may come next",
          .value_name = "KIND",
          .choices = {"options", "values"}}},
        "An installed package has this in place. Otherwise, add to ~/.bashrc:\n"
        "  source <(plugin-host completion bash)",
        run};
}

}  // namespace host::cli
