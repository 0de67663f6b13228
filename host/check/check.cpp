#include "host/check/check.hpp"

#include <algorithm>
#include <map>

#include "host/check/against.hpp"
#include "host/check/documentation.hpp"
#include "host/check/examples.hpp"
#include "host/check/probes.hpp"
#include "host/check/stage.hpp"
#include "host/discovery/collections.hpp"
#include "host/discovery/finder.hpp"

namespace host::check {
namespace {

std::vector<Candidate> builtin_plugins() {
    // With no playbook folder, a search would warn of the working directory's plugin folders.
    Finder finder({.playbook_dir = own_library_folder()}, Settings());
    std::vector<Candidate> plugins;
    for (const PluginType& type : pack_types()) {
        for (Listed& each : finder.list(type, builtin_collection).plugins) {
            plugins.push_back(std::move(each.candidate));
        }
    }
    return plugins;
}

class Checker {
public:
    Checker(const std::string& path, const Options& options)
        : options_(options), subject_(survey(path, report_)) {
        if (!options.against.empty()) original_.emplace(options.against, options.python);
    }

    Report run() && {
        report_.plugins = subject_.plugins.size();
        for (const Candidate& plugin : subject_.plugins) check(plugin);
        if (original_ && namesakes_ == 0) {
            report_.add(Rule::difference, options_.against,
                        "it has no namesake of a pure plugin here");
        }
        prober_.probe_again(report_);
        return std::move(report_);
    }

private:
    void check(const Candidate& plugin) {
        warn_of_builtin(plugin);
        const std::optional<Sidecar> sidecar = check_sidecar(plugin, report_);
        // Asked first, since Ctrl-C cannot end this wait while there is a stage.
        const bool has_namesake = is_pure(plugin) && original_ && original_->has_namesake(plugin);
        const Stage stage(subject_, plugin);
        const Confinement confinement{stage.folder(), options_.seconds};
        if (!loads(plugin, confinement)) return;
        if (is_pure(plugin)) {
            const size_t errors = report_.error_count();
            prober_.probe(plugin, options_of(sidecar), report_);
            if (has_namesake) {
                ++namesakes_;
                if (report_.error_count() == errors) compare(plugin, sidecar, confinement);
            }
        }
        if (sidecar) check_examples(plugin, *sidecar, confinement, options_.runs_impure, report_);
    }

    static Value options_of(const std::optional<Sidecar>& sidecar) {
        return sidecar ? field_of(sidecar->doc, "options") : Value();
    }

    void compare(const Candidate& plugin, const std::optional<Sidecar>& sidecar,
                 const Confinement& confinement) {
        Calls calls{.generated = prober_.calls_for(plugin, options_of(sidecar))};
        std::erase_if(calls.generated, [](const Call& call) { return call.is_huge; });
        if (sidecar) calls.examples = calls_in_examples(plugin, *sidecar, confinement);
        original_->compare(plugin, calls, confinement, report_);
    }

    void warn_of_builtin(const Candidate& plugin) {
        const auto is_namesake = [&](const Candidate& builtin) {
            return builtin.type == plugin.type && builtin.name == plugin.name;
        };
        if (plugin.collection == builtin_collection ||
            std::none_of(builtins_.begin(), builtins_.end(), is_namesake)) {
            return;
        }
        report_.warn(Rule::builtin_name, plugin,
                     plugin.collection.empty()
                         ? "it shadows the builtin of that name"
                         : "a builtin has that name too, so only its full name is sure to find it");
    }

    /// Tried once for each pack, so that one fault is one finding.
    bool loads(const Candidate& plugin, const Confinement& confinement) {
        const auto [known, is_new] = loadable_.emplace(plugin.file, true);
        if (!is_new) return known->second;
        const Ending ending =
            run_in_child(confinement, [&](const Channel&) { load_candidate(plugin); });
        if (!ending.is_finished())
            report_.add(Rule::load, plugin, ending.message("while it is loaded"));
        return known->second = ending.is_finished();
    }

    Options options_;
    Report report_;
    Subject subject_;
    std::vector<Candidate> builtins_ = builtin_plugins();
    Prober prober_{options_.seconds, builtins_};
    std::map<std::string, bool> loadable_;
    std::optional<Original> original_;
    size_t namesakes_ = 0;
};

}  // namespace

Report check_packs(const std::string& path, const Options& options) {
    return Checker(path, options).run();
}

}  // namespace host::check
