#include "host/check/probes.hpp"

#include <unistd.h>

#include <algorithm>
#include <map>

#include "host/runtime/caller.hpp"
#include "host/sidecar/sidecar.hpp"
#include "host/value/print.hpp"

namespace host::check {
namespace {

/// An answer that starts with this is the type of a test's result that is no boolean.
constexpr std::string_view wrong_result = "!";

/// Holds plugins that were loaded beforehand, so that no request of a plugin's touches a file.
class BareSurroundings final : public Surroundings {
public:
    explicit BareSurroundings(const std::vector<Candidate>& helpers) {
        for (const Candidate& each : helpers) {
            const std::shared_ptr<Plugin> plugin = load_candidate(each);
            plugins_[{plugin->identity.type, each.name}] = plugin;
            plugins_[{plugin->identity.type, each.full_name}] = plugin;
        }
    }

    const Plugin& find_plugin(ph_plugin_type type, std::string_view name) override {
        const auto found = plugins_.find({type, std::string(name)});
        if (found == plugins_.end()) refuse();
        return *found->second;
    }
    Value variable(std::string_view /*name*/) override { return Value::absent(); }
    Value setting(std::string_view /*name*/) override { return Value::absent(); }
    Value variable_names() override { refuse(); }
    Value render(std::string_view /*source*/, const Value& /*options*/) override { refuse(); }
    Value load_variables(std::string_view /*source*/, std::string_view /*file*/) override {
        refuse();
    }
    Value decrypt(std::string_view /*vault_text*/) override { refuse(); }
    void warn(std::string_view /*message*/) override {}

private:
    [[noreturn]] static void refuse() { fail("that is not available to a generated call"); }

    std::map<std::pair<ph_plugin_type, std::string>, std::shared_ptr<Plugin>> plugins_;
};

/// A Caller would turn a test's wrong result into one error among many, so it runs as a filter.
Plugin as_filter(const Plugin& plugin, const Candidate& entry) {
    return {{PH_FILTER, entry.name, entry.file}, entry.parameters, plugin.flags, plugin.function};
}

/// Short, and equal for equal results. To refuse a call is as good an answer as any.
std::string answer_of(Caller& caller, const Plugin& plugin, const Arguments& arguments,
                      bool is_test, bool is_compared) {
    try {
        const Value result = caller.call(plugin, arguments);
        if (is_test && !result.is_boolean() && !result.is_undefined()) {
            return fmt::format("{}{}", wrong_result, type_name(result));
        }
        return is_compared ? std::to_string(std::hash<std::string>()(repr(result))) : "";
    } catch (const Error&) {
        return "refused";
    } catch (const std::bad_alloc&) {
        return "refused";
    }
}

void report_unsteady(const Candidate& plugin, std::string_view label, Report& report) {
    report.add(Rule::purity, plugin,
               fmt::format("it is declared pure, but answers differently when called again with {}",
                           label));
}

}  // namespace

// The folder does not matter, since a probed plugin cannot reach a file.
Prober::Prober(int seconds, std::vector<Candidate> helpers)
    : confinement_{"/", seconds}, helpers_(std::move(helpers)) {
    std::erase_if(helpers_, [](const Candidate& each) { return !is_pure(each); });
}

std::vector<Call> Prober::calls_for(const Candidate& plugin, const Value& options) const {
    const Signature signature(plugin.parameters);
    const auto call_with = [&](const Parameter& varied, const Sample& sample) {
        Call call{.label = fmt::format("{} = {}", varied.name.text(), sample.label),
                  .is_huge = sample.is_huge};
        bool by_position = true;
        for (const Parameter& each : signature.parameters()) {
            const bool is_varied = &each == &varied;
            const Value& option = field_of(options, each.name.text());
            if (is_varied || (each.required && each.role == Parameter::Role::single)) {
                const Value value = is_varied ? sample.value : ordinary_value(option);
                if (each.role != Parameter::Role::keywords &&
                    (by_position || !each.takes_keyword())) {
                    call.positional.push_back(value);
                } else {
                    call.keywords.push_back({each.name, value});
                }
            } else if (each.role == Parameter::Role::single &&
                       varied.role == Parameter::Role::rest && &each < &varied) {
                call.positional.push_back(ordinary_value(option));
            } else {
                by_position = false;
            }
            by_position &= each.role == Parameter::Role::single;
        }
        return call;
    };

    std::vector<Call> calls;
    for (const Parameter& parameter : signature.parameters()) {
        for (const Sample& sample : samples_) calls.push_back(call_with(parameter, sample));
    }
    return calls;
}

std::optional<std::vector<std::string>> Prober::ask(const Candidate& plugin,
                                                    const std::vector<Call>& calls,
                                                    Report& report) const {
    Ending ending = run_in_child(confinement_, [&](const Channel& channel) {
        BareSurroundings surroundings(helpers_);
        Caller caller(surroundings);
        const Plugin loaded = as_filter(*load_candidate(plugin), plugin);
        const bool is_test = *plugin.type == plugin_type(PH_TEST);
        channel.forbid_effects();
        for (const Call& call : calls) {
            channel.send(answer_of(caller, loaded, {call.positional, call.keywords}, is_test,
                                   !call.is_huge));
        }
    });

    const std::vector<std::string>& answers = ending.records;
    for (size_t i = 0; i < std::min(answers.size(), calls.size()); ++i) {
        if (!answers[i].starts_with(wrong_result)) continue;
        report.add(Rule::result, plugin,
                   fmt::format("a test must return a boolean, but it returns {} with {}",
                               answers[i].substr(wrong_result.size()), calls[i].label));
        return std::nullopt;
    }
    if (ending.is_finished()) return answers;
    const std::string occasion = answers.size() < calls.size()
                                     ? "with " + calls[answers.size()].label
                                     : "after its last call";
    report.add(ending.rule(), plugin, ending.message(occasion));
    return std::nullopt;
}

void Prober::probe(const Candidate& plugin, const Value& options, Report& report) {
    // Small calls come first, and each of them twice in a row, which shows state that is kept.
    std::vector<Call> small = calls_for(plugin, options);
    std::vector<Call> calls;
    for (const Call& call : small) calls.insert(calls.end(), call.is_huge ? 0 : 2, call);
    for (const Call& call : small) calls.insert(calls.end(), call.is_huge ? 1 : 0, call);
    std::erase_if(small, [](const Call& call) { return call.is_huge; });

    const auto answers = ask(plugin, calls, report);
    last_probed_ = time(nullptr);
    if (!answers) return;
    Passed passed{plugin, std::move(small)};
    for (size_t i = 0; i < passed.calls.size(); ++i) {
        if (answers->at(2 * i) != answers->at(2 * i + 1)) {
            report_unsteady(plugin, passed.calls[i].label, report);
            return;
        }
        passed.answers.push_back(answers->at(2 * i));
    }
    passed_.push_back(std::move(passed));
}

void Prober::probe_again(Report& report) const {
    constexpr useconds_t pause = 20'000;
    while (time(nullptr) == last_probed_) usleep(pause);
    for (const Passed& first : passed_) {
        const auto answers = ask(first.plugin, first.calls, report);
        if (!answers || *answers == first.answers) continue;
        const auto differing = std::mismatch(first.answers.begin(), first.answers.end(),
                                             answers->begin(), answers->end())
                                   .first;
        report_unsteady(first.plugin, first.calls.at(differing - first.answers.begin()).label,
                        report);
    }
}

}  // namespace host::check
