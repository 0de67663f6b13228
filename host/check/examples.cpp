#include "host/check/examples.hpp"

#include <cctype>
#include <set>

#include "host/ansible/wire.hpp"
#include "host/discovery/words.hpp"
#include "host/runtime/caller.hpp"
#include "host/template/engine.hpp"
#include "host/value/dict.hpp"
#include "host/value/json/json.hpp"
#include "host/value/list.hpp"
#include "host/value/yaml/yaml.hpp"

namespace host::check {
namespace {

/// EXAMPLES is a vars file, in which a "# =>" line gives the result of the entry above it.
struct Example {
    std::string_view key;     ///< empty when no entry comes before the line
    std::string_view so_far;  ///< the file up to the line, in which the key's last entry counts
    std::string_view stated;
};

std::vector<Example> stated_examples(std::string_view text) {
    constexpr std::string_view mark = "# =>";
    std::vector<Example> examples;
    std::string_view key;
    for (const std::string_view line : split_on(text, '\n')) {
        const size_t indent = line.find_first_not_of(' ');
        if (indent == line.npos) continue;
        if (line.substr(indent).starts_with(mark)) {
            examples.push_back({key, text.substr(0, line.data() - text.data()),
                                line.substr(indent + mark.size())});
        } else if (indent == 0 && line.front() != '#' && line.front() != '-') {
            key = line.substr(0, line.find(':') == line.npos ? 0 : line.find(':'));
        }
    }
    return examples;
}

/// Each entry, with the file up to the next one.
std::vector<Example> all_entries(std::string_view text) {
    std::vector<Example> entries;
    for (const std::string_view line : split_on(text, '\n')) {
        const size_t colon = line.find(':');
        if (colon != line.npos && line.find_first_of(" #-") != 0)
            entries.push_back({line.substr(0, colon)});
        if (!entries.empty()) entries.back().so_far = {text.data(), line.data() + line.size()};
    }
    return entries;
}

/// JSON, in one spelling. Python's spelling of text, which Ansible's pages use, passes as YAML.
std::string normalised(std::string_view stated) {
    try {
        return write_json(read_json(stated));
    } catch (const Error&) {
        return write_json(read_yaml(stated));
    }
}

/// Every run of letters, digits, underscores and dots.
std::set<std::string_view> words_in(std::string_view text) {
    const auto is_in_word = [](unsigned char c) {
        return std::isalnum(c) != 0 || c == '_' || c == '.';
    };
    std::set<std::string_view> words;
    for (auto start = text.begin();
         (start = std::find_if(start, text.end(), is_in_word)) != text.end();) {
        const auto end = std::find_if_not(start, text.end(), is_in_word);
        words.emplace(std::exchange(start, end), end);
    }
    return words;
}

/// Loads whatever the example may call, so that the host has no files to open while it runs.
void load_ahead(Engine& engine, std::string_view text) {
    const std::set<std::string_view> words = words_in(text);
    for (const ph_plugin_type type : {PH_FILTER, PH_TEST, PH_LOOKUP}) {
        std::set<std::string> names;
        for (const Listed& each : engine.finder().list(plugin_type(type)).plugins) {
            const Candidate& plugin = each.candidate;
            if ((plugin.tier == Tier::builtin && type != PH_LOOKUP) ||
                words.contains(plugin.name)) {
                names.insert({plugin.name, plugin.full_name});
            }
        }
        for (const std::string_view word : words) {
            const bool is_full_name =
                std::isalpha(word.front()) != 0 && split_on(word, '.').size() > 2;
            if (is_full_name) names.emplace(word);
        }
        for (const std::string& name : names) {
            try {
                engine.plugin(type, name);
            } catch (const Error&) {
                continue;  // the example fails if it needs this one
            }
        }
    }
    engine.stop_searching();
}

/// Stands in for a plugin, and sends the arguments of each call.
class Listener final : public Plugin {
public:
    Listener(std::unique_ptr<Plugin> plugin, const Channel& channel)
        : Plugin(plugin->identity, "*arguments, **keywords", plugin->flags),
          plugin_(std::move(plugin)),
          channel_(channel) {}

    Value run(Caller& caller, std::span<const Value> arguments) const override {
        channel_.send(to_wire(make_list({arguments[0], arguments[1]})));
        return caller.call(*plugin_, {arguments[0].list().items(), arguments[1].dict().pairs()});
    }

private:
    std::unique_ptr<Plugin> plugin_;
    const Channel& channel_;
};

/// The last record, if it finishes, is the result as JSON. Any others are calls of `overheard`.
Ending evaluate(const Example& example, const std::string& file, const Confinement& confinement,
                bool forbids_effects, const Candidate* overheard = nullptr) {
    return run_in_child(confinement, [&](const Channel& channel) {
        Engine engine(Finder({.playbook_dir = confinement.folder}));
        engine.intercept = [&](const Candidate& found, std::unique_ptr<Plugin>& plugin) {
            if (overheard != nullptr && found.type == overheard->type &&
                found.name == overheard->name) {
                plugin = std::make_unique<Listener>(std::move(plugin), channel);
            }
        };
        const Value entries = read_variables(make_source(file, std::string(example.so_far)));
        const size_t position = entries.is_dict()
                                    ? entries.dict().position(Value::of_text(example.key))
                                    : Dict::missing;
        if (position == Dict::missing) fail("EXAMPLES is no vars file with such an entry");
        Variables variables;
        variables.add(make_dict({{"playbook_dir", Value::of_text(confinement.folder)}}));
        variables.add(entries);
        Evaluator evaluator(engine);
        if (forbids_effects) {
            load_ahead(engine, example.so_far);
            channel.forbid_effects();
        }
        channel.send(
            write_json(evaluator.expand(entries.dict().slots()[position].value, variables)));
    });
}

void judge(const Example& example, const Ending& ending, const Candidate& plugin, Report& report) {
    const std::string title = fmt::format("its example '{}'", example.key);
    if (ending.how == Ending::How::failed) {
        return report.add(Rule::example, plugin, fmt::format("{} fails: {}", title, ending.detail));
    }
    if (!ending.is_finished())
        return report.add(ending.rule(), plugin, ending.message("in " + title));
    try {
        const std::string stated = normalised(example.stated);
        if (ending.records.at(0) == stated) return;
        report.add(Rule::example, plugin,
                   fmt::format("{} gives {}, not {}", title, ending.records[0], stated));
    } catch (const Error&) {
        report.add(Rule::example, plugin, title + " states a result that is not JSON");
    }
}

}  // namespace

void check_examples(const Candidate& plugin, const Sidecar& sidecar, const Confinement& confinement,
                    bool runs_impure, Report& report) {
    if (!sidecar.examples.is_text()) return;
    for (const Example& example : stated_examples(sidecar.examples.text())) {
        if (example.key.empty()) {
            report.add(Rule::example, plugin,
                       "a '# =>' line in its examples follows no 'name: value' entry");
            continue;
        }
        std::optional<Ending> ending;
        if (is_pure(plugin)) ending = evaluate(example, sidecar.file, confinement, true);
        if (ending && ending->is_by_impure_code) ending.reset();
        if (!ending && runs_impure) ending = evaluate(example, sidecar.file, confinement, false);
        ++(ending ? report.examples_run : report.examples_skipped);
        if (ending) judge(example, *ending, plugin, report);
    }
}

std::vector<Call> calls_in_examples(const Candidate& plugin, const Sidecar& sidecar,
                                    const Confinement& confinement) {
    if (!sidecar.examples.is_text()) return {};
    std::vector<Call> calls;
    for (const Example& example : all_entries(sidecar.examples.text())) {
        Ending ending = evaluate(example, sidecar.file, confinement, true, &plugin);
        if (ending.is_finished()) ending.records.pop_back();
        for (const std::string& record : ending.records) {
            const Value heard = from_wire(record);
            const auto positional = heard.list().items()[0].list().items();
            const auto keywords = heard.list().items()[1].dict().pairs();
            calls.push_back({.positional = {positional.begin(), positional.end()},
                             .keywords = {keywords.begin(), keywords.end()}});
        }
    }
    return calls;
}

}  // namespace host::check
