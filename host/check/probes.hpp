// Calls a pure plugin with generated arguments, in a child process.
#pragma once

#include <ctime>
#include <optional>

#include "host/check/child.hpp"
#include "host/check/samples.hpp"

namespace host::check {

class Prober {
public:
    /// A probed plugin may call the pure ones among `helpers`, as `map` does.
    Prober(int seconds, std::vector<Candidate> helpers);

    /// `options` is that section of the plugin's sidecar.
    void probe(const Candidate& plugin, const Value& options, Report& report);
    /// Asks each plugin that passed again, in a new process and a later second of the clock.
    void probe_again(Report& report) const;

    /// Each call has one sample in it, and ordinary values for the rest.
    std::vector<Call> calls_for(const Candidate& plugin, const Value& options) const;

private:
    struct Passed {
        Candidate plugin;
        std::vector<Call> calls;
        std::vector<std::string> answers;
    };

    /// One answer for each call. Nothing when it has reported a fault.
    std::optional<std::vector<std::string>> ask(const Candidate& plugin,
                                                const std::vector<Call>& calls,
                                                Report& report) const;

    Confinement confinement_;
    std::vector<Candidate> helpers_;
    std::vector<Sample> samples_ = make_samples();
    std::vector<Passed> passed_;
    time_t last_probed_ = 0;
};

}  // namespace host::check
