#include "host/check/against.hpp"

#include <random>
#include <set>

#include "host/ansible/worker.hpp"
#include "host/check/variants.hpp"
#include "host/discovery/disk.hpp"
#include "host/discovery/words.hpp"
#include "host/template/engine.hpp"
#include "host/value/access.hpp"
#include "host/value/print.hpp"

namespace host::check {
namespace {

constexpr size_t most_single_edits = 3000;
constexpr size_t chained_edits = 600;
constexpr size_t most_shrinking_tries = 3000;

/// Each is also the first letter of a record from the child.
enum class Verdict : char {
    same = '=',
    both_fail = '-',
    results = 'R',
    one_fails = 'F',
    one_fails_on_odd_type = 'T',  ///< Python takes many such values by accident
    trying = '?',
};

size_t argument_count(const Call& call) { return call.positional.size() + call.keywords.size(); }

/// The keywords' values follow the positional ones.
template <class AnyCall>
auto& argument(AnyCall& call, size_t index) {
    const size_t count = call.positional.size();
    return index < count ? call.positional[index] : call.keywords[index - count].value;
}

/// The call once for each variant of each argument.
std::vector<Call> vary(const Call& call, std::vector<Value> (*variants_of)(const Value&)) {
    std::vector<Call> calls;
    for (size_t i = 0; i < argument_count(call); ++i) {
        for (const Value& variant : variants_of(argument(call, i))) {
            argument(calls.emplace_back(call), i) = variant;
        }
    }
    return calls;
}

/// As a template would have it.
std::string spell(const Candidate& plugin, const Call& call) {
    std::vector<std::string> arguments;
    for (const Value& value : call.positional) arguments.push_back(repr(value));
    for (const auto& [key, value] : call.keywords)
        arguments.push_back(str(key) + '=' + repr(value));
    const auto rest = std::span(arguments).subspan(call.positional.empty() ? 0 : 1);
    return fmt::format("{} {} {}{}", call.positional.empty() ? "" : arguments.front(),
                       *plugin.type == plugin_type(PH_TEST) ? "is" : "|", plugin.name,
                       rest.empty() ? "" : '(' + joined(rest, ", ") + ')');
}

/// Runs in the child.
class Comparison {
public:
    Comparison(const Candidate& plugin, const Plugin& python, const std::string& folder,
               const Channel& channel)
        : plugin_(plugin),
          compiled_(load_candidate(plugin)),
          python_(python),
          engine_(Finder({.playbook_dir = folder})),
          channel_(channel) {}

    void run(const Calls& calls) {
        std::vector<Call> seeds = calls.examples;
        for (const Call& call : calls.generated) {
            const Verdict verdict = judge(call);
            if (verdict == Verdict::same || verdict == Verdict::results) seeds.push_back(call);
        }
        for (const Call& seed : seeds) learn_types(seed);
        for (const Call& call : calls.examples) consider(call);
        for (const Call& call : calls.generated) consider(call);
        try_single_edits(calls.examples);
        try_single_edits(seeds);
        try_chained_edits(seeds);
        for (const auto& [verdict, call] : smallest_)
            send(verdict, describe(shrink(call, verdict)));
    }

private:
    struct Answer {
        bool has_failed;
        std::string text;
    };

    Answer ask(const Plugin& plugin, const Call& call) {
        try {
            return {false, repr(evaluator_.call(plugin, {call.positional, call.keywords}, {}))};
        } catch (const Error& error) {
            std::string_view message = error.what();
            const std::string lead = plugin.title() + " failed: ";
            if (message.starts_with(lead)) message.remove_prefix(lead.size());
            return {true, std::string(message)};
        } catch (const std::bad_alloc&) {
            return {true, "out of memory"};
        }
    }

    Verdict judge(const Call& call) {
        send(Verdict::trying, spell(plugin_, call));
        const Answer ours = ask(*compiled_, call);
        const Answer theirs = ask(python_, call);
        if (ours.has_failed && theirs.has_failed) return Verdict::both_fail;
        if (ours.has_failed || theirs.has_failed) {
            return has_usual_types(call) ? Verdict::one_fails : Verdict::one_fails_on_odd_type;
        }
        return ours.text == theirs.text ? Verdict::same : Verdict::results;
    }

    static std::string slot_of(const Call& call, size_t index) {
        const size_t count = call.positional.size();
        return index < count ? std::to_string(index) : str(call.keywords[index - count].key);
    }

    /// Anything empty passes by luck, so it shows nothing.
    void learn_types(const Call& call) {
        for (size_t i = 0; i < argument_count(call); ++i) {
            const Value& value = argument(call, i);
            const bool is_empty = (value.is_text() || value.is_container()) && length(value) == 0;
            if (!is_empty) usual_[slot_of(call, i)].push_back(value);
        }
    }

    bool has_usual_types(const Call& call) {
        for (size_t i = 0; i < argument_count(call); ++i) {
            const std::vector<Value>& models = usual_[slot_of(call, i)];
            const auto fits = [&](const Value& model) {
                return is_shaped_like(argument(call, i), model);
            };
            if (!models.empty() && std::none_of(models.begin(), models.end(), fits)) return false;
        }
        return true;
    }

    void consider(const Call& call) {
        const std::string spelled = spell(plugin_, call);
        if (!tried_.insert(spelled).second) return;
        const Verdict verdict = judge(call);
        if (verdict == Verdict::same || verdict == Verdict::both_fail) return;
        Call& best = smallest_.emplace(verdict, call).first->second;
        if (spelled.size() < spell(plugin_, best).size()) best = call;
    }

    /// Each seed gets an equal share, spread over all its edits.
    void try_single_edits(const std::vector<Call>& seeds) {
        for (const Call& seed : seeds) {
            for (const auto variants_of : {smaller_than, near_to}) {
                const std::vector<Call> edits = vary(seed, variants_of);
                const size_t stride = edits.size() * seeds.size() / most_single_edits + 1;
                for (size_t i = 0; i < edits.size(); i += stride) consider(edits[i]);
            }
        }
    }

    void try_chained_edits(const std::vector<Call>& seeds) {
        std::minstd_rand chance;  // with its default seed, so that every run is the same
        for (size_t turn = 0; turn < chained_edits && !seeds.empty(); ++turn) {
            Call call = seeds[turn % seeds.size()];
            for (int step = 0; step < 3; ++step) {
                const std::vector<Call> edits =
                    vary(call, chance() % 3 == 0 ? smaller_than : near_to);
                if (!edits.empty()) call = edits[chance() % edits.size()];
                consider(call);
            }
        }
    }

    Call shrink(Call call, Verdict verdict) {
        size_t tries = 0;
        const auto still_differs = [&](const Call& each) {
            return ++tries <= most_shrinking_tries && judge(each) == verdict;
        };
        while (true) {
            const std::vector<Call> smaller = vary(call, smaller_than);
            const auto found = std::find_if(smaller.begin(), smaller.end(), still_differs);
            if (found == smaller.end()) return call;
            call = *found;
        }
    }

    std::string describe(const Call& call) {
        const auto outcome = [&](const Plugin& plugin) {
            const Answer answer = ask(plugin, call);
            return answer.has_failed ? "fails (" + answer.text + ')' : "gives " + answer.text;
        };
        return fmt::format("it differs from {} on `{}`: it {}, and Python {}",
                           file_name_of(python_.identity.file), spell(plugin_, call),
                           outcome(*compiled_), outcome(python_));
    }

    void send(Verdict verdict, const std::string& text) const {
        channel_.send(static_cast<char>(verdict) + text);
    }

    const Candidate& plugin_;
    std::unique_ptr<Plugin> compiled_;
    const Plugin& python_;
    Engine engine_;
    Evaluator evaluator_{engine_};
    const Channel& channel_;
    std::map<std::string, std::vector<Value>> usual_;  ///< by position or keyword
    std::set<std::string> tried_;
    std::map<Verdict, Call> smallest_;
};

}  // namespace

Original::Original(const std::string& file, std::string python)
    : file_(absolute_path(file)), python_(std::move(python)) {
    if (!is_regular_file(file_)) fail("There is no Python file at {}.", file_);
    if (python_.find('/') != std::string::npos) python_ = absolute_path(python_);
}

Candidate Original::namesake_of(const Candidate& plugin) const {
    return {.type = plugin.type,
            .name = plugin.name,
            .full_name = "ansible.legacy." + plugin.name,
            .file = file_,
            .form = Candidate::Form::python};
}

bool Original::has_namesake(const Candidate& plugin) {
    const auto [known, is_new] = names_.try_emplace(plugin.type);
    if (is_new) known->second = Worker::make(python_, "")->names_in(namesake_of(plugin));
    return includes(known->second, plugin.name);
}

void Original::compare(const Candidate& plugin, const Calls& calls, Confinement confinement,
                       Report& report) const {
    constexpr int seconds_to_start_python = 10;
    confinement.seconds += seconds_to_start_python;
    const Ending ending = run_in_child(confinement, [&](const Channel& channel) {
        const Candidate namesake = namesake_of(plugin);
        const auto python = Worker::make(python_, "")->plugin(namesake, identity_of(namesake));
        Comparison(plugin, *python, confinement.folder, channel).run(calls);
    });

    ++report.compared;
    std::string last_tried;
    for (const std::string& record : ending.records) {
        const auto verdict = static_cast<Verdict>(record.front());
        if (verdict == Verdict::trying) {
            last_tried = record.substr(1);
        } else if (verdict == Verdict::one_fails_on_odd_type) {
            report.warn(Rule::difference, plugin, record.substr(1));
        } else {
            report.add(Rule::difference, plugin, record.substr(1));
        }
    }
    if (ending.is_finished()) return;
    report.add(
        Rule::difference, plugin,
        fmt::format("the comparison stopped at `{}`: one side {}", last_tried, ending.detail));
}

}  // namespace host::check
